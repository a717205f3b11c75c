@echo off
rem Starts the game, with the Java runtime beside this file or else with the player's own.
setlocal
set "bin="
if defined JAVA_HOME set "bin=%JAVA_HOME%\bin\"
if exist "%~dp0runtime\bin\java.exe" set "bin=%~dp0runtime\bin\"
set "options=-Xms256m -Xss32m -XX:+UseSerialGC -XX:MaxRAMPercentage=50 --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow"
set "classes=%~dp0engine\launcher.jar;%~dp0engine\framework.jar"
"%bin%java" -version 2>&1 | findstr /r /c:"version .2[1-9]" /c:"version .[3-9][0-9]" >nul || goto missing
if "%~1"=="" goto window
"%bin%java" %options% -cp "%classes%" org.tilewright.launcher.Launcher "%~dp0engine" game %*
exit /b %errorlevel%

:window
start "" "%bin%javaw" %options% -cp "%classes%" org.tilewright.launcher.Launcher "%~dp0engine" game
exit /b 0

:missing
echo This game needs Java 21 or newer. Install one, or set JAVA_HOME to it.
if "%~1"=="" pause
exit /b 1
