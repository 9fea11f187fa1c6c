@echo off
rem Double-click to build sudoku.jar and choose a puzzle, or drag puzzles onto this file.
rem From a prompt: build.bat jar, test, discussion, clean, dist, run [arguments], or FILE [arguments].
rem Paths may hold "&" and parentheses, so they are always quoted and never used inside ( ) blocks.
rem A crashed JVM exits with a negative code, so codes are compared with 0.
setlocal
set "JOB=%~1"
set "PROJECT=%~dp0"
set "DRAGGED="
set ARGS=%*
set "USER_DIR=%CD%"
if "%~2"=="" set "ARGS=run puzzles"
if "%~2"=="" set "USER_DIR=."
if "%JOB%"=="" goto start
for %%J in (jar test discussion clean dist run) do if /i "%JOB%"=="%%J" goto start
if not exist "%~1" goto not_found

rem Java loses the letters of its arguments that are outside the ANSI code page. A folder's short name has none.
set "DRAGGED=yes"
set "JOB=run"
set "USER_DIR=."
set "ARGS=run"
:next_dragged
if /i not "%~1"=="%~f1" goto typed
set ARGS=%ARGS% "%~dps1%~nx1"
shift
if not "%~1"=="" goto next_dragged
goto start

rem Explorer gives only full paths. Anything else was typed, may hold options, and is passed on as it stands.
:typed
set ARGS=run %*
set "USER_DIR=%CD%"

:start
rem On a network share pushd takes a drive letter, which popd gives back.
pushd "%PROJECT%"
call :main
set "STATUS=%ERRORLEVEL%"
popd
rem The prompt goes to standard error, so that it is seen when the output goes to a file.
if defined DRAGGED pause 1>&2
exit /b %STATUS%

:not_found
echo There is no job or file named "%~1". 1>&2
echo If you dragged a file here, Windows may have cut its path at an ampersand or a comma. 1>&2
echo Double-click build.bat instead, and choose the file there. 1>&2
echo Usage: build.bat [jar ^| test ^| discussion ^| clean ^| dist ^| run [arguments] ^| FILE [arguments]] 1>&2
pause 1>&2
exit /b 2

:main
set "TESTPATH=sudoku.jar;build\test;lib\junit-4.13.2.jar;lib\hamcrest-core-1.3.jar"
if not exist src\sudoku\Main.java goto not_extracted
if "%JOB%"=="" goto choose
goto job_%JOB%

rem Double-clicked inside a zip, this file is run alone in a temporary folder.
:not_extracted
echo The project's other files are not beside build.bat. Extract the whole zip first 1>&2
echo (right-click it, Extract All), then double-click the extracted build.bat. 1>&2
if "%JOB%"=="" pause 1>&2
exit /b 1

:choose
echo Preparing sudoku.jar...
call :prepare
if not "%ERRORLEVEL%"=="0" goto choose_failed
:again
"%JAVA%" -jar sudoku.jar
set "STATUS=%ERRORLEVEL%"
set "ANSWER=n"
echo.
set /p "ANSWER=Another puzzle? Type y and press Enter, or just Enter to close: "
if /i "%ANSWER:~0,1%"=="y" goto again
exit /b %STATUS%
:choose_failed
pause 1>&2
exit /b 1

:job_run
call :prepare
if not "%ERRORLEVEL%"=="0" exit /b 1
set "PROJECT=%CD%"
for %%F in (sudoku.jar) do set "JAR=%%~fsF"
rem The user's names are relative to the user's folder.
pushd "%USER_DIR%"
rem Not every disk has short names, so where it can be the project's path is left out.
if /i "%CD%"=="%PROJECT%" set "JAR=sudoku.jar"
"%JAVA%" -jar "%JAR%" %ARGS:~4%
set "STATUS=%ERRORLEVEL%"
popd
exit /b %STATUS%

:job_test
set "PROGRAM=sudoku.AllTests"
goto run_from_tests

:job_discussion
set "PROGRAM=sudoku.Discussion"
:run_from_tests
call :job_jar
if not "%ERRORLEVEL%"=="0" exit /b 1
call :clear build\test
if not "%ERRORLEVEL%"=="0" exit /b 1
call :list_sources test
"%BIN%\javac.exe" %FLAGS% -cp "%TESTPATH%" -d build\test %SOURCES%
if not "%ERRORLEVEL%"=="0" exit /b 1
"%JAVA%" -cp "%TESTPATH%" %PROGRAM%
exit /b %ERRORLEVEL%

:job_dist
call :job_jar
if not "%ERRORLEVEL%"=="0" exit /b 1
"%BIN%\jar.exe" cfM build\sudoku.zip Makefile build.bat src lib test puzzles DISCUSSION.txt README.txt sudoku.jar
if not "%ERRORLEVEL%"=="0" exit /b 1
echo Wrote build\sudoku.zip
exit /b 0

:job_clean
if exist build rmdir /s /q build
if exist sudoku.jar del /f sudoku.jar
if exist build exit /b 1
if exist sudoku.jar exit /b 1
exit /b 0

:job_jar
call :find_jdk
if not defined BIN goto no_jdk
call :clear build\classes
if not "%ERRORLEVEL%"=="0" exit /b 1
:compile
call :list_sources src
"%BIN%\javac.exe" %FLAGS% -d build\classes %SOURCES%
if not "%ERRORLEVEL%"=="0" exit /b 1
if exist sudoku.jar del /f sudoku.jar >nul 2>&1
if exist sudoku.jar goto jar_in_use
"%BIN%\jar.exe" cfe0 sudoku.jar sudoku.Main -C build\classes .
exit /b %ERRORLEVEL%

rem Windows locks a running jar. A second double-click can still start it as it is.
:jar_in_use
echo sudoku.jar is in use and cannot be rebuilt until you close the other window. 1>&2
if "%JOB%"=="" exit /b 0
exit /b 1

rem The folders stay, as Windows delays the removal of one that Explorer or a virus scanner holds.
rem The copy shows whether the folder can be written to, and goes with the old classes.
:clear
if not exist %1 mkdir %1 >nul 2>&1
copy /y build.bat %1\Trial.class >nul 2>&1
if not exist %1\Trial.class goto cannot_write
del /f /s /q %1\*.class >nul
exit /b 0
:cannot_write
echo Cannot write to %1. The project's folder may be read-only. 1>&2
exit /b 1

rem Package sudoku and each of its sub-packages.
:list_sources
set "SOURCES=%1\sudoku\*.java"
pushd %1\sudoku
for /d %%D in (*) do call set "SOURCES=%%SOURCES%% %1\sudoku\%%D\*.java"
popd
exit /b 0

rem Builds the jar. Without a JDK, or a folder to build in, it settles for a ready jar and any Java that can run it.
:prepare
call :find_jdk
if not defined BIN goto find_jre
call :clear build\classes
if "%ERRORLEVEL%"=="0" goto compile
if not exist sudoku.jar exit /b 1
echo Running sudoku.jar as it is, without rebuilding it. 1>&2
exit /b 0
:find_jre
if not exist sudoku.jar goto no_jdk
set "JAVA=java"
if exist "%HOME_DIR%\bin\java.exe" set "JAVA=%HOME_DIR%\bin\java.exe"
"%JAVA%" -jar sudoku.jar --help >nul 2>&1
if "%ERRORLEVEL%"=="0" exit /b 0
:no_jdk
echo No Java Development Kit (JDK) of version 8 or later was found. 1>&2
echo Install one, such as Eclipse Temurin 8 from adoptium.net, and try again. 1>&2
echo If you already have one, set JAVA_HOME to its folder, with no \bin or ; at the end. 1>&2
if defined JAVA_HOME echo JAVA_HOME is now "%HOME_DIR%", which is not such a folder. 1>&2
exit /b 1

:find_jdk
set "BIN="
set "HOME_DIR=none"
if defined JAVA_HOME set "HOME_DIR=%JAVA_HOME:"=%"
call :try "%HOME_DIR%"
for %%I in (javac.exe) do if not "%%~$PATH:I"=="" call :try_beside "%%~$PATH:I"
if defined BIN exit /b 0
rem Oracle's installers put only shims on PATH, but java knows where it lives.
java -XshowSettings:properties -version >"%TEMP%\sudoku-java.txt" 2>&1
for /f "usebackq tokens=1,2,*" %%A in ("%TEMP%\sudoku-java.txt") do if "%%A"=="java.home" call :try_home "%%C"
del "%TEMP%\sudoku-java.txt"
for %%V in (Java "Eclipse Adoptium" AdoptOpenJDK Zulu "Amazon Corretto" Microsoft BellSoft) do call :try_vendor "%%~V"
rem IntelliJ downloads JDKs to here, under names such as corretto-21.
call :try_inside "%USERPROFILE%\.jdks"
exit /b 0

rem On JDK 8, java.home is the jre folder inside the JDK.
:try_home
call :try "%~1"
call :try "%~1\.."
exit /b 0

:try_vendor
call :try_inside "%ProgramW6432%\%~1"
call :try_inside "%ProgramFiles%\%~1"
call :try_inside "%ProgramFiles(x86)%\%~1"
exit /b 0

:try_inside
if not exist "%~1\" exit /b 0
pushd "%~1"
for /d %%D in (*) do call :try "%~1\%%D"
popd
exit /b 0

:try_beside
call :try "%~dp1.."
exit /b 0

rem Takes the folder if it is a JDK of version 8 or later. javac 8 has no --release; older ones refuse -source 8.
:try
if defined BIN exit /b 0
if not exist "%~1\bin\jar.exe" exit /b 0
set "FLAGS=--release 8 -Xlint:-options"
"%~1\bin\javac.exe" %FLAGS% -version >nul 2>&1
if not "%ERRORLEVEL%"=="0" set "FLAGS=-source 8 -Xlint:-options"
"%~1\bin\javac.exe" %FLAGS% -version >nul 2>&1
if not "%ERRORLEVEL%"=="0" exit /b 0
set "BIN=%~1\bin"
set "JAVA=%~1\bin\java.exe"
exit /b 0
