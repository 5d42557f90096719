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

# Prints the folder of a conda-forge package's programs, after installing it outside the checkout.
from_conda() {
  local folder=${XDG_CACHE_HOME:-$HOME/.cache}/pitboss/$1-$2
  if [[ ! -f $folder/complete ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "This needs micromamba, to install $1 $2 from conda-forge. It is not on the PATH." >&2
      return 1
    fi
    rm -rf "$folder"
    micromamba create -y -q -p "$folder" -c conda-forge "$1=$2" >&2 || return 1
    # Last, so that an interrupted run leaves nothing that looks complete.
    touch "$folder/complete"
  fi
  echo "$folder/bin"
}

# Puts that major version of Node.js first on the PATH, unless it is there.
use_node() {
  local programs
  if [[ $(node --version 2>/dev/null) != v$1.* ]]; then
    programs=$(from_conda nodejs "$1")
    # An addon must be compiled with its headers, whichever npm's own settings name.
    export PATH=$programs:$PATH npm_package_config_node_gyp_nodedir=${programs%/bin}
  fi
  echo "Node.js $(node --version)"
}

# Puts temporary files in memory, where there is room, so that no test waits for a disk.
use_memory_for_temporary_files() {
  local free options
  read -r free options < <(findmnt -bno AVAIL,OPTIONS /dev/shm | tail -n 1) || return 0
  if ((free > 4 * 1024 ** 3)) && [[ -w /dev/shm && $options != *noexec* ]]; then
    export TMPDIR=/dev/shm
  fi
}
