# Finds or fetches what a build needs. Sourced with $root set; everything that it prints goes to standard error.

maven_version=3.9.16
tools=$root/.tools
linux_product=$root/product/target/products/tilewright/linux/gtk/x86_64

fail() {
  echo "$*" >&2
  exit 1
}

# Sets JAVA_HOME to itself if that is a JDK 21 or newer, and else to the newest one installed.
find_jdk() {
  local home version best='' newest=20
  for home in "${JAVA_HOME-}" /usr/lib/jvm/* /Library/Java/JavaVirtualMachines/*/Contents/Home \
    "${HOME-}"/.sdkman/candidates/java/* "${HOME-}"/.jdks/* "$(readlink -f "$(command -v javac)" 2>/dev/null | sed 's,/bin/javac$,,')"; do
    [[ -x $home/bin/javac && -r $home/release ]] || continue
    version=$(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$home/release")
    if ((${version:-0} > newest)); then
      best=$home newest=$version
      [[ $home == "${JAVA_HOME-}" ]] && break
    fi
  done
  [[ $best ]] || fail "Tilewright needs a JDK 21 or newer. Install one, or set JAVA_HOME to it."
  export JAVA_HOME=$best
}

# Installs the Debian or Ubuntu packages that are missing, where that is allowed, and else names them.
need_packages() {
  command -v dpkg-query >/dev/null || return 0
  local name missing=() as_root=()
  for name in "$@"; do
    # Newer releases give some libraries a t64 suffix.
    [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$name" "${name}t64" 2>/dev/null) == *ii* ]] || missing+=("$name")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    sudo -n true 2>/dev/null || fail "Some packages are missing. Install them with:
  sudo apt-get update && sudo apt-get install ${missing[*]}"
    as_root=(sudo -n)
  fi
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get -qq update >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "${missing[@]}" </dev/null >&2
}

need_desktop_libraries() {
  need_packages libgtk-3-0 librsvg2-common libgl1 libglx-mesa0 libgl1-mesa-dri xvfb xauth "$@"
}

# Runs Maven 3.9, which Tycho needs, in the checkout. Whichever Maven is installed fetches it once.
maven() {
  local home=$tools/apache-maven-$maven_version scratch
  if [[ ! -x $home/bin/mvn ]]; then
    command -v mvn >/dev/null || need_packages maven
    command -v mvn >/dev/null || fail "Tilewright needs Maven. Any version from 3.6.3 will do."
    echo "Fetching Maven $maven_version" >&2
    # Outside the checkout, whose build extension an older Maven cannot load.
    scratch=$(mktemp -d)
    (cd "$scratch" && mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.8.1:unpack \
      "-Dartifact=org.apache.maven:apache-maven:$maven_version:tar.gz:bin" \
      "-DoutputDirectory=$scratch" "-DmarkersDirectory=$scratch/markers" "-Dproject.basedir=$scratch") >&2
    mkdir -p "$tools"
    mv "$scratch/apache-maven-$maven_version" "$tools/"
    rm -rf "$scratch"
  fi
  (cd "$root" && MAVEN_OPTS="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC ${MAVEN_OPTS-}" "$home/bin/mvn" -B -ntp "$@") </dev/null >&2
}

# Waits until no other build is using this checkout's target folders. The lock lasts as long as the shell that took it.
lock_build() {
  mkdir -p "$tools"
  exec 9>"$tools/build.lock"
  if command -v flock >/dev/null; then flock 9; fi
}

# archive_classes INSTALL: records the classes that commands load, which halves the time that later ones take to start.
archive_classes() {
  local install=$1 scratch display=() name
  scratch=$(mktemp -d)
  TILEWRIGHT_HOME=$scratch TILEWRIGHT_JAVA_OPTIONS="-XX:ArchiveClassesAtExit=$scratch/command.jsa" \
    "$install/tilewright" import "$root/tests/org.tilewright.fixtures/meadow/maps/meadow.tmx" --into "$scratch/project" >/dev/null
  [[ $OSTYPE != linux* ]] || display=(xvfb-run -a)
  # Without OpenGL this fails, and the rest of the product is still of use.
  TILEWRIGHT_HOME=$scratch TILEWRIGHT_JAVA_OPTIONS="-XX:ArchiveClassesAtExit=$scratch/render.jsa" "${display[@]}" \
    "$install/tilewright" render "$scratch/project/scenes/meadow.scene" -o "$scratch/meadow.png" &>/dev/null 9>&- || true
  for name in command render; do
    [[ ! -f $scratch/$name.jsa ]] || mv "$scratch/$name.jsa" "$install/"
  done
  rm -rf "$scratch"
}
