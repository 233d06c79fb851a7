# Windows Python under Wine, for the build, the tests and the check.
#
# Wine 8 lacks four things that Windows has. They are made up for here, in Wine's prefix, its
# environment and Python's start-up, and in no file that is shipped.
# shellcheck shell=bash source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

here=$root/packaging/windows
work=$work/windows
UCRT=ucrt=10.0.26100.0=h57928b3_0

export WINEDEBUG=${WINEDEBUG:--all} LC_ALL=C.UTF-8
# In this order: Microsoft's C library for NumPy; no WMI queries, which crash; no offer to install
# .NET or a browser; and no entries in the menu of whoever runs this.
export WINEDLLOVERRIDES='ucrtbase=n,b;_wmi.pyd=;mscoree,mshtml=;winemenubuilder.exe='

need_wine() {
    local recipe
    recipe="$(<packaging/tools.txt) $UCRT"
    need_packages wine wine64 binutils python3-venv ca-certificates "$@"
    mkdir -p "$work"
    if outdated "$work/tools" "$recipe"; then
        /usr/bin/python3 -m venv "$work/tools"
        "$work/tools/bin/pip" install --quiet --disable-pip-version-check \
            --constraint packaging/tools.txt py-rattler uv
        from_conda_forge "$work/tools/ucrt" "$UCRT"
        # pydantic asks this library for random bytes, which Wine has under an older name.
        printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$work/tools/forward.def"
        ld -m i386pep --shared -e 0 -o "$work/tools/bcryptprimitives.dll" "$work/tools/forward.def"
        made "$work/tools" "$recipe"
    fi
}

# Whether FOLDER was not finished, or not from this RECIPE. If so, it is removed.
outdated() { [[ $(cat "$1/.recipe" 2>/dev/null) != "$2" ]] && rm -rf "$1"; }

made() { printf '%s\n' "$2" >"$1/.recipe"; }

# Fills FOLDER with the Windows packages that the other arguments pin.
from_conda_forge() { "$work/tools/bin/python" "$here/conda_forge.py" "$1" "$work/packages" "${@:2}"; }

# Makes FOLDER a Windows Python with just what the other arguments name to `uv pip install`.
need_python() {
    local folder=$1 recipe pins
    shift
    recipe=$(<"$here/python.txt")
    if outdated "$folder" "$recipe"; then
        mapfile -t pins < <(grep -v '^#' "$here/python.txt")
        from_conda_forge "$folder" "${pins[@]}"
        # Kivy looks for SDL beside Python.
        rm -rf "$folder/share" && ln -s Lib/site-packages/share "$folder/share"
        made "$folder" "$recipe"
    fi
    # Without this function, which is a stub in Wine, shutil copies by itself.
    echo 'import _winapi; vars(_winapi).pop("CopyFile2", None)' >"$folder/Lib/site-packages/wine.pth"
    "$work/tools/bin/uv" pip install --quiet --python /usr/bin/python3 --python-version 3.12 \
        --python-platform x86_64-pc-windows-msvc --target "$folder/Lib/site-packages" \
        --only-binary :all: --no-binary spielkiste --reinstall-package spielkiste --exact \
        --link-mode copy --constraint constraints.txt --build-constraint packaging/tools.txt "$@"
}

# Makes FOLDER a Windows 10, unless it is one already, and has Wine use it.
use_prefix() {
    export WINEPREFIX=$1
    outdated "$1" "$(wine --version 2>/dev/null) $UCRT" || return 0
    DISPLAY='' wine winecfg -v win10 2>/dev/null
    wineserver --wait
    cp --remove-destination "$work"/tools/{ucrt/ucrtbase.dll,bcryptprimitives.dll} \
        "$1/drive_c/windows/system32"
    made "$1" "$(wine --version 2>/dev/null) $UCRT"
}

# Runs the Python in FOLDER with the other arguments. Under Wine it can write only to pipes.
windows_python() {
    DISPLAY='' WINEPATH=Z:$1/Library/bin wine "$1/python.exe" "${@:2}" < <(:) 2>&1 | cat
}
