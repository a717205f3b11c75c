#!/bin/sh
# Starts the game, with the Java runtime beside this file or else with the player's own.
self=$0
[ -L "$self" ] && self=$(readlink -f "$self")
case $self in */*) here=${self%/*} ;; *) here=. ;; esac

java=$here/runtime/bin/java
if [ ! -x "$java" ]; then
  java=${JAVA_HOME:+$JAVA_HOME/bin/}java
  version=$("$java" -version 2>&1)
  version=${version#*version \"}
  version=${version%%[!0-9]*}
  if [ "${version:-0}" -lt 21 ]; then
    echo "This game needs Java 21 or newer. Install one, or set JAVA_HOME to it." >&2
    exit 1
  fi
fi
if [ -d /System/Library ]; then
  system=-XstartOnFirstThread
else
  system=
  # Without a locale, Java can only name files in ASCII.
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac
fi
exec "$java" $system -Xms256m -Xss32m -XX:+UseSerialGC -XX:MaxRAMPercentage=50 -XX:-UsePerfData -Xlog:disable \
  --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow \
  -cp "$here/engine/launcher.jar:$here/engine/framework.jar" org.tilewright.launcher.Launcher "$here/engine" game "$@"
