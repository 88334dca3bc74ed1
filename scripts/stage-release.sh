#!/bin/sh
# Puts into a new folder all that a release archive holds besides the tickcade binary: the manual, the licences, the web
# player, the studio for browsers, and a desktop player for each SYSTEM, such as linux-amd64.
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

# The binaries contain Go's runtime and these libraries, whose licences must travel with them.
{
	echo "Go|$(go env GOROOT)"
	for system in linux windows darwin; do
		GOOS=$system go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}|{{.Dir}}{{end}}{{end}}' ./cmd/tickcade
	done
} | sort -u | while IFS='|' read -r name dir; do
	printf '\n==== %s\n\n' "$name"
	find "$dir/" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) -exec cat {} +
done >"$stage/THIRD-PARTY.txt"
{ printf '\n==== Fonts\n\n' && cat internal/typeface/licences.txt; } >>"$stage/THIRD-PARTY.txt"

# See withoutTemplateMethods in internal/export. It needs a Go that is installed, not one that Go has downloaded.
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
template=$(go env GOROOT)/src/text/template/exec.go
sed 's/ptr.MethodByName(fieldName)/(reflect.Value{})/' "$template" >"$scratch/exec.go"
case $template in
"$(go env GOMODCACHE)"*) echo '{}' ;;
*) printf '{"Replace": {"%s": "%s"}}' "$template" "$scratch/exec.go" ;;
esac >"$scratch/overlay.json"
CGO_ENABLED=0 GOOS=js GOARCH=wasm go build -trimpath -tags=export -overlay "$scratch/overlay.json" \
	$(cat internal/export/web-flags.txt) -ldflags='-s -w' \
	-o "$stage/players/player.wasm" ./internal/player
CGO_ENABLED=0 GOOS=js GOARCH=wasm go build -trimpath $(cat internal/export/web-flags.txt) -ldflags='-s -w' \
	-o "$stage/players/studio.wasm" ./internal/webstudio
cat "$(go env GOROOT)/lib/wasm/wasm_exec.js" >"$stage/players/wasm_exec.js"

for system; do
	GOOS=${system%-*} GOARCH=${system#*-} go build -tags=export -ldflags='-s -w' -o "$stage/players/$system" ./internal/player
done
