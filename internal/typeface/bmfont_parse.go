//go:build !export

package typeface

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/internal/files"
)

var (
	errCutOff = errors.New("the font is cut off or damaged; export it again")
	errMany   = fmt.Errorf("it is past the limit of %d characters; export it with fewer", mostCharacters)
)

// parseBMFont reads any of the three forms: binary, XML and text.
func parseBMFont(data []byte) (*bmFont, error) {
	f := &bmFont{pages: map[int]string{}}
	if blocks, ok := bytes.CutPrefix(data, []byte("BMF")); ok {
		return f, f.parseBinary(blocks)
	}
	text, err := files.XMLText(data)
	if err != nil {
		return nil, err
	}
	if bytes.Count(text, []byte("xadvance")) > mostCharacters {
		return nil, errMany
	}
	tags := tagReader{bmFont: f}
	switch start := bytes.TrimSpace(text); {
	case bytes.HasPrefix(start, []byte("<")) && bytes.Contains(start, []byte("<font")):
		err = tags.parseXML(text)
	case bytes.HasPrefix(start, []byte("info ")) || bytes.HasPrefix(start, []byte("common ")):
		err = tags.parseText(string(text))
	default:
		return nil, errors.New("this is not a TrueType, OpenType or BMFont font; name a .ttf, .otf or .fnt file")
	}
	// Some tools count one more than they list.
	if err == nil && len(f.characters) < tags.promised-1 {
		err = fmt.Errorf("it lists %d of its %d characters, so it is cut off; export it again", len(f.characters), tags.promised)
	}
	return f, err
}

// tagReader reads the two forms that are tags with attributes.
type tagReader struct {
	*bmFont
	promised int // characters
}

var attribute = regexp.MustCompile(`(\w+)=(?:"([^"]*)"|(\S*))`)

func (t *tagReader) parseText(text string) error {
	const longestLine = 4096
	number := 0
	for line := range strings.Lines(text) {
		number++
		tag, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		if tag != "common" && tag != "page" && tag != "chars" && tag != "char" {
			continue
		}
		values := map[string]string{}
		for _, found := range attribute.FindAllStringSubmatch(rest[:min(len(rest), longestLine)], -1) {
			if _, twice := values[found[1]]; !twice {
				values[found[1]] = found[2] + found[3]
			}
		}
		if err := t.add(tag, values); err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
	}
	return nil
}

func (t *tagReader) parseXML(text []byte) error {
	decoder := xml.NewDecoder(bytes.NewReader(text))
	decoder.Strict = false // tools write letter="&" as it is
	for {
		token, err := decoder.Token()
		line, _ := decoder.InputPos()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("line %d: %w", line, errCutOff)
		}
		if tag, ok := token.(xml.StartElement); ok {
			values := map[string]string{}
			for _, a := range tag.Attr {
				values[a.Name.Local] = a.Value
			}
			if err := t.add(tag.Name.Local, values); err != nil {
				return fmt.Errorf("line %d: %w", line, err)
			}
		}
	}
}

func (t *tagReader) add(tag string, values map[string]string) (err error) {
	number := func(key, otherwise string) int {
		n, fault := strconv.ParseFloat(cmp.Or(values[key], otherwise), 64)
		if fault != nil || !(n > -1<<24 && n < 1<<24) {
			err = cmp.Or(err, fmt.Errorf("%q is missing or is not a number, so the font is cut off or damaged; export it again", key))
			return 0
		}
		return int(n)
	}
	switch tag {
	case "common":
		t.lineHeight, t.base = number("lineHeight", ""), number("base", values["lineHeight"])
	case "page":
		if t.pages[number("id", "0")] = values["file"]; len(t.pages) > mostPages {
			return fmt.Errorf("it is past the limit of %d pages; export it with fewer characters", mostPages)
		}
	case "chars":
		t.promised = number("count", "0")
	case "char":
		corner := image.Pt(number("x", ""), number("y", ""))
		t.characters = append(t.characters, bmCharacter{
			id: rune(number("id", "")), box: image.Rect(0, 0, number("width", ""), number("height", "")).Add(corner),
			offset:  image.Pt(number("xoffset", "0"), number("yoffset", "0")),
			advance: number("xadvance", ""), page: number("page", "0"), channel: number("chnl", "15"),
		})
	}
	return err
}

func (f *bmFont) parseBinary(data []byte) error {
	const version, commonBlock, pagesBlock, charactersBlock, characterSize = 3, 2, 3, 4, 20
	if len(data) == 0 || data[0] != version {
		return errors.New("only version 3 of the binary form can be read; export the font as text")
	}
	order := binary.LittleEndian
	for data = data[1:]; len(data) > 0; {
		if len(data) < 5 || int64(order.Uint32(data[1:])) > int64(len(data)-5) {
			return errCutOff
		}
		kind, block := data[0], data[5:][:order.Uint32(data[1:])]
		data = data[5+len(block):]
		unsigned := func(at int) int { return int(order.Uint16(block[at:])) }
		signed := func(at int) int { return int(int16(unsigned(at))) }
		switch {
		case kind == commonBlock && len(block) >= 4:
			f.lineHeight, f.base = unsigned(0), unsigned(2)
		case kind == pagesBlock:
			for id, name := range strings.SplitN(strings.TrimSuffix(string(block), "\x00"), "\x00", mostPages+1) {
				f.pages[id] = name
			}
		case kind == charactersBlock && len(block)%characterSize != 0:
			return errCutOff
		case kind == charactersBlock && len(f.characters)+len(block)/characterSize > mostCharacters:
			return errMany
		case kind == charactersBlock:
			for ; len(block) > 0; block = block[characterSize:] {
				f.characters = append(f.characters, bmCharacter{
					id: rune(order.Uint32(block)), box: image.Rect(0, 0, unsigned(8), unsigned(10)).Add(image.Pt(unsigned(4), unsigned(6))),
					offset: image.Pt(signed(12), signed(14)), advance: signed(16), page: int(block[18]), channel: int(block[19]),
				})
			}
		}
	}
	return nil
}
