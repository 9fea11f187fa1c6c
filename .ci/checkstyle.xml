<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="FileTabCharacter"/>
  <module name="NewlineAtEndOfFile"/>
  <module name="FileLength"><property name="max" value="330"/></module>
  <module name="LineLength"><property name="max" value="120"/></module>
  <module name="RegexpSingleline">
    <property name="format" value="[^\x00-\x7F]|\s$"/>
    <property name="message" value="Source is ASCII, with no trailing white space."/>
  </module>
  <!-- The limit on paths is for the tolerant reader, where special cases tend to pile up. -->
  <module name="SuppressionSingleFilter">
    <property name="checks" value="CyclomaticComplexity"/>
    <property name="files" value="^(?!.*src.sudoku.text.\w+\.java$)"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="RedundantImport"/>
    <module name="ConstantName"/>
    <module name="LocalVariableName"/>
    <module name="MemberName"/>
    <module name="MethodName"/>
    <module name="ParameterName"/>
    <module name="TypeName"/>
    <module name="MissingJavadocType"><property name="scope" value="package"/></module>
    <module name="MethodLength"><property name="max" value="50"/></module>
    <module name="CyclomaticComplexity"><property name="max" value="12"/></module>
    <module name="Indentation"><property name="lineWrappingIndentation" value="4"/></module>
    <module name="NeedBraces"/>
    <module name="LeftCurly"/>
    <module name="WhitespaceAfter"/>
    <module name="WhitespaceAround"/>
    <module name="OneStatementPerLine"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="ModifierOrder"/>
    <module name="RedundantModifier"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="MissingSwitchDefault"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="FinalClass"/>
    <module name="OneTopLevelClass"/>
  </module>
</module>
