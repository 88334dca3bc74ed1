// Package picture decodes the images that maps use: those of package files, and the first frame of an Aseprite file.
package picture

import (
	"image"

	"github.com/tickcade/tickcade/aseprite"
	"github.com/tickcade/tickcade/internal/files"
)

// Size reads an image's size from its header.
func Size(data []byte) (image.Point, error) {
	if size, ok := aseprite.Size(data); ok {
		return size, files.CheckImageSize(size)
	}
	return files.ImageSize(data)
}

// Decode returns an image that has the size that Size gives, and starts at (0,0).
func Decode(data []byte) (*image.NRGBA, error) {
	if _, ok := aseprite.Size(data); !ok {
		return files.DecodeImage(data)
	}
	sprite, err := aseprite.Decode(data)
	if err != nil {
		return nil, err
	}
	return sprite.Image(0), nil
}
