@echo off
rem Runs Matcha. MATCHA_OPTS takes JVM options, such as -Xmx8g.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" "@%~dp0compute.options" %MATCHA_OPTS% -cp "%~dp0..\lib\*" matcha.cli.Main %*
exit /b %ERRORLEVEL%
