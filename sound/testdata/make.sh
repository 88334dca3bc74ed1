#!/bin/sh
# Makes the recordings in this folder. Beside each, NAME.pcm is ffmpeg's own decoding of it, in 16 bits.
set -eu
cd "$(dirname "$0")"
ffmpeg="ffmpeg -v error -y"

# record NAME RATE CHANNELS SECONDS OPTIONS...: a sweep with bursts of noise, unlike in each channel.
record() {
	name=$1 rate=$2 channels=$3 seconds=$4 signal=
	shift 4
	for c in $(seq "$channels"); do
		signal="$signal|0.3*sin(2*PI*(170*$c+900*t)*t)+0.3*(random(0)-0.5)*lt(mod(t+$c/50\,0.11)\,0.02)"
	done
	$ffmpeg -f lavfi -i "aevalsrc=${signal#|}:s=$rate:d=$seconds" -fflags +bitexact "$@" "$name"
	$ffmpeg -i "$name" -ac $((channels > 2 ? 2 : channels)) -f s16le "$name.pcm"
}

record stereo.ogg 44100 2 0.2 -q:a 6 -page_duration 50000
record mono.ogg 8000 1 0.5 -q:a -1 -page_duration 100000 -metadata LOOPSTART=1000 -metadata LOOPLENGTH=2000
record surround.ogg 22050 6 0.2 -q:a 2
record stereo.mp3 44100 2 0.2 -q:a 4
record mono.mp3 22050 1 0.4 -b:a 32k -metadata LOOPSTART=2205 -metadata LOOPEND=6615
record low.mp3 11025 1 0.4 -b:a 24k
record ima.wav 8000 2 0.2 -c:a adpcm_ima_wav -block_size 256
record ms.wav 8000 2 0.2 -c:a adpcm_ms -block_size 256
record mulaw.wav 8000 1 0.2 -c:a pcm_mulaw
record alaw.wav 8000 1 0.2 -c:a pcm_alaw
for other in opus flac m4a aac aiff mp2; do
	$ffmpeg -f lavfi -i sine=r=48000:d=0.01 -fflags +bitexact "other.$other"
done
