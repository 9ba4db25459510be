#!/bin/sh
# Installs whichever of the programs that the tests drive are missing: two browsers, two proxies, and Valkey or Redis.
set -eu

has() {
    for name in "$@"; do
        if command -v "$name" >/dev/null || [ -x "/usr/sbin/$name" ] || [ -d "/Applications/$name.app" ]; then
            return 0
        fi
    done
    return 1
}

missing=""
has chromium chromium-browser google-chrome "Google Chrome" || missing="$missing chromium"
has firefox firefox-esr Firefox || missing="$missing firefox"
has nginx || missing="$missing nginx"
has caddy || missing="$missing caddy"
has openssl || missing="$missing openssl"
has valkey-server redis-server || missing="$missing redis-server"
[ -n "$missing" ] || exit 0

echo "The tests need:$missing. Installing."
if has apt-get; then
    sudo=""
    [ "$(id -u)" = 0 ] || sudo=sudo
    $sudo apt-get update -qq
    if apt-cache show firefox-esr 2>/dev/null | grep -q '^Package'; then
        missing=$(echo "$missing" | sed 's/firefox/firefox-esr/')
    fi
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing fonts-noto-core fonts-noto-color-emoji
elif has brew; then
    brew install $(echo "$missing" | sed 's/chromium/google-chrome/; s/redis-server/valkey/')
else
    echo "Found neither apt-get nor brew. Install these with your package manager, then try again:$missing" >&2
    exit 1
fi
