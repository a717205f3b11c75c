# start_display WIDTHxHEIGHT: gives the calling script a private X display with a window manager, until it exits.
# Each call makes another, and leaves DISPLAY naming it.
start_display() {
  local program
  for program in Xvfb xauth openbox xdotool; do
    command -v $program >/dev/null || fail "$program is needed, and is not installed."
  done
  local number
  if [[ -z ${display_folder-} ]]; then
    display_folder=$(mktemp -d)
    display_processes=()
    trap 'kill "${display_processes[@]}" 2>/dev/null; rm -rf "$display_folder"' EXIT
    display_cookie=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
    export XAUTHORITY=$display_folder/authority
    touch "$XAUTHORITY"
    xauth -q add :0 . "$display_cookie"
    mkfifo "$display_folder/number"
  fi
  Xvfb -displayfd 3 -auth "$XAUTHORITY" -noreset -nolisten tcp -screen 0 "$1x24" 3>"$display_folder/number" 9>&- &>/dev/null &
  display_processes+=($!)
  read -r number <"$display_folder/number" || fail "Xvfb did not start."
  xauth -q add ":$number" . "$display_cookie"
  export DISPLAY=:$number GDK_BACKEND=x11 NO_AT_BRIDGE=1
  # The file dialog then neither reads nor adds to the user's own settings and recent files.
  export GSETTINGS_BACKEND=memory XDG_DATA_HOME=$display_folder
  unset WAYLAND_DISPLAY
  XDG_CONFIG_HOME=$display_folder XDG_CACHE_HOME=$display_folder openbox 9>&- &>/dev/null &
  display_processes+=($!)
}
