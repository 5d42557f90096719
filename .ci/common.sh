# Sourced by the other scripts in this folder.

BROWSER_PACKAGES=(chromium xvfb xauth libgtk-3-0 libgbm1 libnotify4 libnss3 libxss1 libasound2
  libxtst6 unzip iproute2)

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs those of the named Debian packages that are missing.
need_packages() {
  local name missing=()
  for name in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$name" 2>/dev/null) == installed ]] || missing+=("$name")
  done
  ((${#missing[@]} > 0)) || return 0
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
}

# Puts temporary files in memory, where there is room, so that no test waits for a disk.
use_memory_for_temporary_files() {
  local free options
  read -r free options < <(findmnt -bno AVAIL,OPTIONS /dev/shm | tail -n 1) || return 0
  if ((free > 4 * 1024 ** 3)) && [[ -w /dev/shm && $options != *noexec* ]]; then
    export TMPDIR=/dev/shm
  fi
}
