@echo off
rem Starts netgrow. JAVA_HOME chooses the Java, and JAVA_OPTS overrides its options.
setlocal
set "NETGROW_HOME=%~dp0.."
set "NETGROW_JAVA=java"
if defined JAVA_HOME set "NETGROW_JAVA=%JAVA_HOME%\bin\java"
set "NETGROW_GC=-XX:+UseParallelGC"
set JAVA_OPTS 2>nul | findstr /r /c:"-XX:+Use.*GC" >nul && set "NETGROW_GC="
"%NETGROW_JAVA%" "@%NETGROW_HOME%\bin\java.options" %NETGROW_GC% "-Dnetgrow.home=%NETGROW_HOME%" %JAVA_OPTS% -cp "%NETGROW_HOME%\lib\*;%NETGROW_HOME%\app\*;%NETGROW_HOME%\plugins\netgrow-plugin.jar" org.netgrow.cli.Netgrow %*
exit /b %ERRORLEVEL%
