#!/bin/sh
# Installs whichever of the programs that the tests drive are missing: two browsers, two proxies, Valkey or Redis,
# and strace.
set -eu

has() {
    for name in "$@"; do
        if command -v "$name" >/dev/null || [ -x "/usr/sbin/$name" ] || [ -d "/Applications/$name.app" ]; then
            return 0
        fi
    done
    return 1
}

apt_install() {
    sudo=""
    [ "$(id -u)" = 0 ] || sudo=sudo
    $sudo apt-get update -qq || return
    packages="$*"
    if apt-cache show firefox-esr 2>/dev/null | grep -q '^Package'; then
        packages=$(echo "$packages" | sed 's/firefox/firefox-esr/')
    fi
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $packages
}

missing=""
has chromium chromium-browser google-chrome "Google Chrome" || missing="$missing chromium"
has firefox firefox-esr Firefox || missing="$missing firefox"
has nginx || missing="$missing nginx"
has caddy || missing="$missing caddy"
has openssl || missing="$missing openssl"
has valkey-server redis-server || missing="$missing redis-server"
[ "$(uname)" != Linux ] || has strace || missing="$missing strace"

if [ -n "$missing" ]; then
    echo "The tests need:$missing. Installing."
    if has apt-get; then
        apt_install $missing fonts-noto-core fonts-noto-color-emoji
    elif has brew; then
        brew install $(echo "$missing" | sed 's/chromium/google-chrome/; s/redis-server/valkey/')
    else
        echo "Found neither apt-get nor brew. Install these with your package manager, then try again:$missing" >&2
        exit 1
    fi
fi

# The tests are quicker in Chromium's headless shell, which Debian packages.
if grep -qsx ID=debian /etc/os-release && ! has chromium-headless-shell; then
    apt_install chromium-headless-shell || echo "Going on without chromium-headless-shell, more slowly." >&2
fi
