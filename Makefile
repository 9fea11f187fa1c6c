# Needs only a JDK, 8 or later. build.bat does the same jobs on Windows.
# JAVA_HOME may be a JRE or a stale path, and then the tools come from PATH.
BIN := $(if $(JAVA_HOME),$(shell test -x "$(JAVA_HOME)/bin/javac" && echo "$(JAVA_HOME)/bin/"))
JAVA := "$(BIN)java"
JAR := "$(BIN)jar"
# javac 8 has no --release, and needs none.
RELEASE := $(if $(findstring javac 1.8,$(shell "$(BIN)javac" -version 2>&1)),,--release 8)
JAVAC := "$(BIN)javac" $(RELEASE) -encoding US-ASCII -Xlint:-options
CHECKSTYLE ?= checkstyle

SOURCES := $(wildcard src/sudoku/*.java src/sudoku/*/*.java)
TESTS := $(wildcard test/sudoku/*.java test/sudoku/*/*.java)
TEST_PATH := sudoku.jar:build/test:lib/junit-4.13.2.jar:lib/hamcrest-core-1.3.jar
ARGS ?= puzzles

.PHONY: run test lint bench discussion dist clean
.DELETE_ON_ERROR:

# The folders are prerequisites so that deleting a source file rebuilds too. An uncompressed jar starts sooner.
# This and run echo no command, so that "make run > out.csv" holds only the program's output.
sudoku.jar: $(SOURCES) $(dir $(SOURCES)) Makefile
	@echo "Building $@" >&2
	@rm -rf build/classes
	@mkdir -p build/classes
	@$(JAVAC) -d build/classes $(SOURCES)
	@$(JAR) cfe0 $@ sudoku.Main -C build/classes .

build/test/.built: sudoku.jar $(TESTS) $(dir $(TESTS))
	rm -rf build/test
	mkdir -p build/test
	$(JAVAC) -cp $(TEST_PATH) -d build/test $(TESTS)
	touch $@

run: sudoku.jar
	@$(JAVA) -jar sudoku.jar $(ARGS)

test: build/test/.built
	$(JAVA) -cp $(TEST_PATH) sudoku.AllTests

lint:
	$(CHECKSTYLE) -c .ci/checkstyle.xml src test
	mkdir -p build/lint
	$(JAVAC) -Xlint:all,-options -Werror -d build/lint $(SOURCES)

# Benchmark reads LIST and PEER from the environment, where make puts them.
bench: build/test/.built
	$(JAVA) -cp $(TEST_PATH) sudoku.Benchmark

# With CHECK=1 it fails on a stale table instead of rewriting it.
discussion: build/test/.built
	$(JAVA) -cp $(TEST_PATH) sudoku.Discussion $(if $(CHECK),check)

dist: sudoku.jar
	mkdir -p build
	$(JAR) cfM build/sudoku.zip Makefile build.bat src lib test puzzles DISCUSSION.txt README.txt sudoku.jar

clean:
	rm -rf build sudoku.jar
