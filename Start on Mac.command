#!/bin/sh
# Double-click this to start Gamemaker. It runs on Linux too.

version=0.12.9
releases=https://github.com/astral-sh/uv/releases/download
here=$(cd "$(dirname "$0")" && pwd)
tools=$here/.tools
uv=$tools/uv-$version/uv

full="The disk is full. Free 1 GB, then start this again."
offline="The download site cannot be reached. Check the internet connection, then start this again."
refused="The download site's certificate was refused. Check this computer's date, or try another network."
wrong="A download is not the file that was expected, so it was not used. Start this again, on another network if it happens twice."

stay() {
  printf '\nPress Return to close this window. '
  read -r _
  exit 1
}

fail() {
  printf '\nGamemaker could not be set up. %s\n' "$1"
  stay
}

find_python() {
  # A Python that has just been installed may not be on the path yet.
  for python in "$tools"/python/cpython-3.*.*/bin/python3 python3 \
    /Library/Frameworks/Python.framework/Versions/3.*/bin/python3 \
    /opt/homebrew/bin/python3 /opt/homebrew/bin/python3.?? \
    /usr/local/bin/python3 /usr/local/bin/python3.??; do
    # Apple's own is too old, and running it may offer to install the developer tools.
    [ "$(uname)" = Darwin ] && [ "$(command -v "$python")" = /usr/bin/python3 ] && continue
    "$python" "$here/run.py" --suits >/dev/null 2>&1 && return
  done
  return 1
}

fetch_uv() {
  case $(uname -sm) in
  "Darwin arm64") build=aarch64-apple-darwin hash=301f72afaf54060f92da7016cb0115bd077f43a9c8e39c1d8170a0bac80fd398 ;;
  "Darwin x86_64") build=x86_64-apple-darwin hash=e1ca175824f1056589ce9908f7631879ebc3c36535b5e63dc06510beb370b4c1 ;;
  "Linux aarch64") build=aarch64-unknown-linux-musl hash=7eb9bf48516448c9db6a9e436d8e747ac9c8a9cac74717160a29918249b080a6 ;;
  "Linux x86_64") build=x86_64-unknown-linux-musl hash=aa4b1f8770910f7c7c543c7acc980e4270e52e70750c996acef813ea1c7c2912 ;;
  *) fail "Its libraries have no build for this kind of computer." ;;
  esac
  curl --fail --location --progress-bar --output "$work/uv.tar.gz" "$releases/$version/uv-$build.tar.gz"
  case $? in
  0) ;;
  23) fail "$full" ;;
  60) fail "$refused" ;;
  127) fail "It needs the program curl. Install that, then start this again." ;;
  *) fail "$offline" ;;
  esac
  # A Mac has the one, and Linux the other.
  { shasum -a 256 || sha256sum; } <"$work/uv.tar.gz" 2>/dev/null | grep -q "^$hash " || fail "$wrong"
  tar -xzf "$work/uv.tar.gz" -C "$work" && mv "$work/uv-$build/uv" "$uv" || fail "$full"
}

fetch_python() {
  echo "Downloading a Python for Gamemaker, into its own folder..."
  # Each window works in a folder of its own, so a second double click does no harm.
  work=$tools/download-$$
  if ! said=$(mkdir -p "$work" "$tools/uv-$version" 2>&1); then
    case $said in *"No space"*) fail "$full" ;; esac
    fail "Its folder cannot be written. Move it to a folder of your own, then start this again."
  fi
  trap 'rm -rf "$work"' EXIT
  [ -x "$uv" ] || fetch_uv
  if ! said=$(UV_CACHE_DIR=$tools/cache UV_PYTHON_INSTALL_DIR=$tools/python UV_NO_WRAP=1 \
    "$uv" python install 3.12 --no-bin --no-config --system-certs 2>&1); then
    echo "$said"
    case $said in
    *"No space"*) fail "$full" ;;
    *"Hash mismatch"*) fail "$wrong" ;;
    *certificate*) fail "$refused" ;;
    *"Failed to download"*) fail "$offline" ;;
    *) fail "The lines above say why." ;;
    esac
  fi
  rm -rf "$work"
  find_python || fail "The Python that it fetched does not run here. Delete the folder .tools, then start this again."
}

[ -f "$here/run.py" ] || fail "Its other files are not beside this one. Start it from its own folder."
find_python || fetch_python
"$python" "$here/run.py" --reuse "$@" || stay
