package tiled

import (
	"cmp"
	"image"
	"image/color"
	"strings"

	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/picture"
)

type imageKey struct {
	file  string
	trans color.NRGBA // zero for no colour key
}

// pendingImage is an image that has been measured but not yet decoded.
type pendingImage struct {
	imageKey
	from  *element
	data  []byte
	size  image.Point
	cost  int
	image *Image
}

// measureImage returns the image of an <image>, without its pixels as yet, and
// its real size. It returns nil if e is nil or names no image.
func (l *loader) measureImage(e *element) (*Image, image.Point) {
	if e == nil || l.err != nil {
		return nil, image.Point{}
	}
	p := &pendingImage{from: e}
	if trans, ok := parseColour("#" + strings.TrimPrefix(e.get("trans"), "#")); ok {
		p.trans = trans
	}
	var err error
	if source := e.get("source"); source != "" {
		p.file = files.Resolve(e.file, source)
		if known := cmp.Or(l.images[p.imageKey], l.cache.images[p.imageKey]); known != nil {
			l.noteFile(p.file)
			l.useImage(e, known)
			return known.image, known.size
		}
		p.data = l.read(e, p.file, "image")
	} else if embedded := e.child("data"); embedded != nil {
		p.data, _ = decodeBase64(embedded.text) // damage shows as a bad image
	} else {
		return nil, image.Point{}
	}
	if p.size, err = picture.Size(p.data); err != nil {
		l.failImage(p, err)
	}
	p.image, p.cost = &Image{File: p.file}, max(p.size.X*p.size.Y*pixelCost, len(p.data))
	l.useImage(e, p)
	l.imageQueue = append(l.imageQueue, p)
	return p.image, p.size
}

// useImage counts an image against the map's limit; that of a file counts once.
func (l *loader) useImage(e *element, p *pendingImage) {
	cost := p.cost
	if p.file != "" {
		if l.images[p.imageKey] != nil {
			cost = 0
		}
		l.images[p.imageKey] = p
	}
	if l.reading != nil {
		l.reading.images = append(l.reading.images, p)
		l.reading.spent -= int64(cost)
	}
	l.spend(e, cost, 1)
}

func (l *loader) failImage(p *pendingImage, err error) {
	if p.file == "" {
		l.fail(p.from, "embedded image: %v", err)
	} else {
		l.fail(p.from, "image %q: %v", p.from.pathTo(p.file), err)
	}
}

func (l *loader) decodeImages() {
	for _, p := range l.imageQueue {
		if l.err != nil {
			return
		}
		pixels, err := picture.Decode(p.data)
		if err != nil {
			l.failImage(p, err)
			return
		}
		if p.trans.A != 0 {
			clearColour(pixels, p.trans)
		}
		p.image.Pixels, p.data, p.from = pixels, nil, nil
	}
}

func clearColour(img *image.NRGBA, c color.NRGBA) {
	key := [4]uint8{c.R, c.G, c.B, c.A}
	for pix := img.Pix; len(pix) >= 4; pix = pix[4:] {
		if [4]uint8(pix) == key {
			clear(pix[:4])
		}
	}
}
