#!/bin/sh
# Puts into a new folder all that a release archive holds besides the tickcade binary: the manual, the web player, and
# a desktop player for each SYSTEM, such as linux-amd64.
#
#   scripts/stage-release.sh DIR [SYSTEM...]
set -eu

mkdir -p "$(dirname "${1:?give the folder to make}")"
mkdir "$1"
stage=$(cd "$1" && pwd)
shift
cd "$(dirname "$0")/.."

cp -R LICENSE docs "$stage"
find . -maxdepth 1 -name '*.md' -exec cp {} "$stage" \;
mkdir "$stage/players"

CGO_ENABLED=0 GOOS=js GOARCH=wasm go build -trimpath $(cat internal/export/web-flags.txt) -ldflags='-s -w' \
	-o "$stage/players/player.wasm" ./internal/player
cat "$(go env GOROOT)/lib/wasm/wasm_exec.js" >"$stage/players/wasm_exec.js"

for system; do
	GOOS=${system%-*} GOARCH=${system#*-} go build -ldflags='-s -w' -o "$stage/players/$system" ./internal/player
done
