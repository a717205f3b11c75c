@echo off
rem Starts the IDE when there is no argument or one that names a file, and otherwise runs a command.
rem It needs Java 21 or newer, in TILEWRIGHT_JAVA_HOME, the runtime folder or JAVA_HOME, or on the PATH.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
if exist "%~dp0runtime\bin\java.exe" set "java=%~dp0runtime\bin\java"
if defined TILEWRIGHT_JAVA_HOME set "java=%TILEWRIGHT_JAVA_HOME%\bin\java"
set "mode=command"
if "%~1"=="" set "mode=ide"
if "%~2"=="" if exist "%~1" set "mode=ide"
for %%f in ("%~dp0plugins\org.tilewright.launcher_*.jar") do set "own=%%~f"
set "next=%~dp0framework.jar"
if %mode%==ide for %%f in ("%~dp0plugins\org.eclipse.equinox.launcher_*.jar") do set "next=%%~f"
set "heap="
if %mode%==ide set "heap=-XX:+UseG1GC -XX:MaxGCPauseMillis=40 -XX:MaxNewSize=48m"
"%java%" %heap% -Xss32m -XX:MaxRAMPercentage=50 --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow %TILEWRIGHT_JAVA_OPTIONS% -cp "%own%;%next%" org.tilewright.launcher.Launcher "%~dp0." %mode% %*
exit /b %errorlevel%
