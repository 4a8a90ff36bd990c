@echo off
setlocal
title Gamemaker
set version=0.12.9
set hash=ddbfcee1ac615a0499f6aa97b5ec8ebdf3ee4a7714a48055ec2ba0030e3cf810
set releases=https://github.com/astral-sh/uv/releases/download
rem Windows' own programs. Another tar on the path may not open a zip.
set "system=%SystemRoot%\System32"
set found=
if not exist "%~dp0run.py" goto unpack

pushd "%~dp0"
call :find
if defined found goto start

if /i "%PROCESSOR_ARCHITECTURE%%PROCESSOR_ARCHITEW6432%"=="x86" goto old
echo Downloading a Python for Gamemaker, into its own folder...
set uv=.tools\uv-%version%\uv.exe
rem Each window works in a folder of its own, so a second double click does no harm.
:name
set work=.tools\download-%random%
if exist %work% goto name
mkdir %work% 2>nul
if not exist %work% goto unwritable
if exist %uv% goto python

rem Windows on ARM runs this build too, and the libraries have no other.
"%system%\curl.exe" --fail --location --progress-bar --output %work%\uv.zip %releases%/%version%/uv-x86_64-pc-windows-msvc.zip
if %errorlevel% equ 23 goto full
if %errorlevel% equ 60 goto refused
if %errorlevel% equ 9009 goto old
if %errorlevel% neq 0 goto offline
"%system%\certutil.exe" -hashfile %work%\uv.zip SHA256 >%work%\said.txt
call :said %hash%
if %errorlevel% neq 0 goto wrong
"%system%\tar.exe" -xf %work%\uv.zip -C %work%
if %errorlevel% neq 0 goto full
mkdir .tools\uv-%version% 2>nul
if not exist %uv% move %work%\uv.exe %uv% >nul

:python
set "UV_CACHE_DIR=%cd%\.tools\cache"
set "UV_PYTHON_INSTALL_DIR=%cd%\.tools\python"
set UV_NO_WRAP=1
%uv% --version >nul
if %errorlevel% neq 0 goto old
%uv% python install cpython-3.12-windows-x86_64-none --no-bin --no-registry --no-config --system-certs >%work%\said.txt 2>&1
call :find
if not defined found goto why
rmdir /s /q %work%

:start
popd
%found% "%~dp0run.py" --reuse %*
if %errorlevel% equ 0 exit /b 0
goto stay

:why
type %work%\said.txt
call :said "os error 112"
if %errorlevel% equ 0 goto full
call :said "Hash mismatch"
if %errorlevel% equ 0 goto wrong
call :said certificate
if %errorlevel% equ 0 goto refused
call :said "Failed to download"
if %errorlevel% equ 0 goto offline
set cause=The lines above say why. Delete the folder .tools, then start this again.
goto fail

:unpack
set cause=Its other files are not beside this one. If it is in a zip, right-click the zip, choose Extract All, and start it from the new folder.
goto fail

:old
set cause=It needs 64-bit Windows 10 from 2018 or later, or Windows 11 on an ARM computer.
goto fail

:unwritable
set cause=Its folder cannot be written. Move it to a folder of your own, then start this again.
goto fail

:full
set cause=The disk is full. Free 1 GB, then start this again.
goto fail

:refused
set cause=The download site's certificate was refused. Check this computer's date, or try another network.
goto fail

:offline
set cause=The download site cannot be reached. Check the internet connection, then start this again.
goto fail

:wrong
set cause=A download is not the file that was expected, so it was not used. Start this again, on another network if it happens twice.

:fail
if defined uv rmdir /s /q %work% 2>nul
echo.
echo Gamemaker could not be set up. %cause%

:stay
echo.
pause
exit /b 1

:said
"%system%\find.exe" "%~1" %work%\said.txt >nul
exit /b %errorlevel%

:find
rem Each is tried out, since "python" may be only the Microsoft Store's advertisement.
for /d %%F in (.tools\python\cpython-3.*) do call :try "%%~fF\python.exe"
call :try py.exe -3
call :try python.exe
call :try python3.exe
for /d %%F in ("%LOCALAPPDATA%\Programs\Python\Python3*") do call :try "%%~F\python.exe"
for /d %%F in ("%ProgramFiles%\Python3*") do call :try "%%~F\python.exe"
exit /b

:try
if defined found exit /b
%* run.py --suits >nul 2>nul
if %errorlevel% equ 0 set found=%*
exit /b
