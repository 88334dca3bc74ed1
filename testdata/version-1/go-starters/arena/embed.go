//go:build !export

package main

import "embed"

// A plain "go build" takes in the whole folder, so that the program runs anywhere. An export leaves this file out, and
// brings only what the game reads.
//
//go:embed game
var embedded embed.FS

func init() { files = embedded }
