package files

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	_ "image/gif"  // registers the format
	_ "image/jpeg" // registers the format
	_ "image/png"  // registers the format

	_ "golang.org/x/image/bmp"  // registers the format
	_ "golang.org/x/image/webp" // registers the format
)

const (
	// MaxImageSide is the greatest width or height of an image, in pixels.
	MaxImageSide = 8192
	// MaxDecoded is the most bytes that one map or sprite may decode to in all.
	MaxDecoded = 512 << 20
)

// ImageSize reads an image's size from its header, and refuses one past MaxImageSide.
func ImageSize(data []byte) (image.Point, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return image.Point{}, badImage(err)
	}
	if err := CheckImageSize(image.Pt(config.Width, config.Height)); err != nil {
		return image.Point{}, err
	}
	// At best a PNG holds eight pixels in a byte, and deflates 1,032 bytes to one.
	if format == "png" && config.Width*config.Height/(8*1032) > len(data) {
		return image.Point{}, badImage(errors.New("its header promises more pixels than its data holds"))
	}
	return image.Pt(config.Width, config.Height), nil
}

// CheckImageSize refuses a size past MaxImageSide.
func CheckImageSize(size image.Point) error {
	if size.X > MaxImageSide || size.Y > MaxImageSide {
		return fmt.Errorf("the image is %d by %d pixels, past the limit of %d a side; make it smaller", size.X, size.Y, MaxImageSide)
	}
	return nil
}

// DecodeImage decodes a PNG, JPEG, GIF, BMP or WebP image, having checked its
// size first. The result starts at (0,0). Gamma and colour profiles are ignored.
func DecodeImage(data []byte) (*image.NRGBA, error) {
	size, err := ImageSize(data)
	if err != nil {
		return nil, err
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, badImage(err)
	}
	whole := image.Rectangle{Max: size}
	if nrgba, ok := decoded.(*image.NRGBA); ok && nrgba.Rect == whole {
		return nrgba, nil
	}
	out := image.NewNRGBA(whole)
	switch src := decoded.(type) {
	case *image.RGBA:
		if src.Rect == whole && src.Opaque() {
			return &image.NRGBA{Pix: src.Pix, Stride: src.Stride, Rect: whole}, nil
		}
	case *image.Paletted:
		expandPalette(out, src)
		return out, nil
	}
	draw.Draw(out, whole, decoded, image.Point{}, draw.Src)
	return out, nil
}

// expandPalette keeps translucent colours exact, which draw.Draw would round.
func expandPalette(dst *image.NRGBA, src *image.Paletted) {
	var palette [256]color.NRGBA
	for i, c := range src.Palette[:min(len(src.Palette), len(palette))] {
		palette[i] = color.NRGBAModel.Convert(c).(color.NRGBA)
	}
	for y := src.Rect.Min.Y; y < src.Rect.Max.Y; y++ {
		for x := src.Rect.Min.X; x < src.Rect.Max.X; x++ {
			dst.SetNRGBA(x, y, palette[src.ColorIndexAt(x, y)])
		}
	}
}

func badImage(err error) error {
	if errors.Is(err, image.ErrFormat) {
		return errors.New("not a PNG, JPEG, GIF, BMP or WebP image; save it as a PNG")
	}
	return fmt.Errorf("the image is damaged (%w); save it again as a PNG", err)
}
