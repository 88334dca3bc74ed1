# goreleaser release --snapshot --clean
version: 2
project_name: tickcade

env:
  - CGO_ENABLED=0
  - GOFLAGS=-trimpath

before:
  hooks:
    # Every archive has every player, so that a designer on one system can export for all.
    - rm -rf .release
    - sh scripts/stage-release.sh .release linux-amd64 windows-amd64 darwin-arm64 darwin-amd64

builds:
  - main: ./cmd/tickcade
    targets: [linux_amd64_v1, windows_amd64_v1, darwin_arm64, darwin_amd64_v1]
    ldflags: [-s -w]

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files:
      - src: .release
        dst: .

changelog:
  disable: true

release:
  draft: true
