# What the builds for both systems share. Sourcing it moves to the top of the checkout.
# shellcheck shell=bash disable=SC2034
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

root=$PWD
version=$(sed -n 's/^version = "\(.*\)"$/\1/p' pyproject.toml)
# Environments and half-made things, which a second build reuses.
work=$root/build
MOST_BYTES_PACKED=60000000

step() { printf '\n== %s\n' "$*"; }

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

# Installs those of the named Debian packages that are missing.
need_packages() {
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends -oDPkg::Lock::Timeout=300 "${missing[@]}"
}

# Kivy's wheels hold SDL and two fonts without their licences. Debian has the texts, so this
# copies them into the frozen FOLDER, with those of any further Debian packages named after it.
add_debian_licences() {
    local folder=$1/licences package text cache=$work/licences
    shift
    mkdir -p "$cache"
    for package in libsdl2-2.0-0 libsdl2-image-2.0-0 libsdl2-mixer-2.0-0 libsdl2-ttf-2.0-0 \
        libfreetype6 libharfbuzz0b libpng16-16 fonts-dejavu-core fonts-roboto-unhinted "$@"; do
        text=/usr/share/doc/$package/copyright
        [[ -s $cache/$package ]] || cp "$text" "$cache/$package" 2>/dev/null || (
            cd "$(mktemp -d)" && trap 'rm -r "$PWD"' EXIT
            download() { apt-get download -qq -o APT::Sandbox::User=root "$package"; }
            download 2>/dev/null || { as_root apt-get update -qq && download; }
            dpkg-deb --fsys-tarfile ./*.deb | tar -xO ".$text" >"$cache/$package"
        )
        install -D -m 644 "$cache/$package" "$folder/libraries/$package.txt"
    done
    # Debian's texts only point to the best-known licences.
    grep -ohE '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$folder"/libraries/*.txt |
        sort -u | while read -r text; do
        install -D -m 644 "$text" "$folder/libraries/common-licenses/${text##*/}.txt"
    done
}

# Prints the size of each finished FILE, and fails if one is too large to hand out.
check_packed() {
    local file bytes
    for file; do
        bytes=$(stat -c %s "$file")
        printf '%s  %d.%d MB\n' "${file#"$root"/}" $((bytes / 1000000)) $((bytes / 100000 % 10))
        if ((bytes > MOST_BYTES_PACKED)); then
            echo "That is more than $((MOST_BYTES_PACKED / 1000000)) MB." >&2
            return 1
        fi
    done
}
