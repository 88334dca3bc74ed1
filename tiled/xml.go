package tiled

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// knownElements are kept. Any other is passed over, with all that it holds.
var knownElements = map[string]bool{
	"tileset": true, "tileoffset": true, "image": true, "tile": true, "frame": true,
	"layer": true, "objectgroup": true, "imagelayer": true, "group": true, "data": true, "chunk": true,
	"object": true, "ellipse": true, "capsule": true, "point": true, "polygon": true, "polyline": true, "text": true,
	"property": true, "item": true,
	"transformations": true, "wangset": true, "wangcolor": true, "wangtile": true, "terrain": true,
}

// xmlReader feeds an xml.Decoder a byte at a time, so that it always knows the
// decoder's position and can lift layer data out from under it.
type xmlReader struct {
	source
	*loader
	decoder    *xml.Decoder
	tokenStart int
}

// parseXML parses a file in UTF-8.
func (l *loader) parseXML(file string, data []byte) *element {
	if !l.checkTags(file, data) {
		return nil
	}
	r := &xmlReader{source: source{file: file, data: data}, loader: l}
	r.decoder = xml.NewDecoder(r)
	for l.err == nil {
		if start, ok := r.next().(xml.StartElement); ok {
			return r.element(nil, start)
		}
	}
	return nil
}

// ReadByte implements io.ByteReader.
func (r *xmlReader) ReadByte() (byte, error) {
	if r.pos == len(r.data) {
		return 0, io.EOF
	}
	if r.pos-r.tokenStart > maxToken {
		return 0, fmt.Errorf("a tag or its text is longer than the limit of %d MiB", maxToken>>20)
	}
	r.pos++
	return r.data[r.pos-1], nil
}

// Read implements io.Reader, which the decoder asks for but does not use.
func (r *xmlReader) Read(p []byte) (int, error) {
	n, err := bytes.NewReader(r.data[r.pos:]).Read(p)
	r.pos += n
	return n, err
}

// next returns the next token, or nil after an error.
func (r *xmlReader) next() xml.Token {
	r.tokenStart = r.pos
	r.line() // an element is on the line where its tag starts
	token, err := r.decoder.Token()
	if err == nil {
		return token
	}
	cause := err.Error()
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		cause = syntax.Msg
	}
	if strings.Contains(cause, "UTF-8") {
		r.fail(r.here(), "the text is not UTF-8; save the file as UTF-8, or name its encoding in the first line")
	}
	r.fail(r.here(), "the XML is damaged (%.200s); mend it, or save the file again from Tiled", cause)
	return nil
}

func (r *xmlReader) element(parent *element, start xml.StartElement) *element {
	line := r.lines + 1
	e := r.newElement(&r.source, parent, start.Name.Local)
	e.line = line
	for _, a := range start.Attr {
		r.setAttribute(e, a.Name.Local, a.Value)
	}
	if e.name == "data" || e.name == "chunk" {
		e.text = r.liftText()
	}
	r.content(e)
	return e
}

// liftText takes the plain text after a start tag without the decoder, which
// would copy it a byte at a time.
func (r *xmlReader) liftText() []byte {
	rest := r.data[r.pos:]
	end := bytes.IndexByte(rest, '<')
	if end < 0 || bytes.HasSuffix(r.data[:r.pos], []byte("/>")) || bytes.IndexByte(rest[:end], '&') >= 0 {
		return nil
	}
	r.pos += end
	return r.liftCells(rest[:end:end])
}

// liftCells appends <tile> cells to text as CSV, for as long as they are
// written as Tiled writes them. The decoder takes any others, slowly.
func (r *xmlReader) liftCells(text []byte) []byte {
	for {
		rest, isTile := bytes.CutPrefix(r.data[r.pos:], []byte("<tile"))
		gid := []byte("0")
		if value, ok := bytes.CutPrefix(rest, []byte(` gid="`)); ok {
			gid, rest, _ = bytes.Cut(value, []byte(`"`))
		}
		rest, closed := bytes.CutPrefix(bytes.TrimPrefix(rest, []byte(" ")), []byte("/>"))
		if !isTile || !closed || len(gid) == 0 || slices.ContainsFunc(gid, func(b byte) bool { return b < '0' || b > '9' }) {
			return text
		}
		text = append(append(text, gid...), ',')
		for len(rest) > 0 && rest[0] <= ' ' {
			rest = rest[1:]
		}
		r.pos = len(r.data) - len(rest)
	}
}

// content reads up to the end tag of e.
func (r *xmlReader) content(e *element) {
	holdsCells := e.name == "data" || e.name == "chunk"
	holdsText := holdsCells || e.name == "text" || e.name == "property" || e.name == "item"
	wrappers := 0
	for r.err == nil {
		switch token := r.next().(type) {
		case xml.CharData:
			if holdsText {
				e.text = append(e.text, token...)
			}
		case xml.EndElement:
			if wrappers--; wrappers < 0 {
				return
			}
		case xml.StartElement:
			switch name := token.Name.Local; {
			case holdsCells && name == "tile":
				// There may be millions, so they become CSV and not elements.
				e.text = append(append(e.text, tileGID(token)...), ',')
				r.skip()
			case (name == "properties" || name == "animation" || name == "wangsets" || name == "terraintypes") && wrappers == 0:
				wrappers++
			case knownElements[name]:
				r.element(e, token)
			default:
				r.skip()
			}
		}
	}
}

func tileGID(tile xml.StartElement) string {
	for _, a := range tile.Attr {
		if a.Name.Local == "gid" {
			return cmp.Or(a.Value, "0")
		}
	}
	return "0"
}

// skip is Decoder.Skip with a limit on depth.
func (r *xmlReader) skip() {
	for depth := 1; depth > 0 && r.err == nil; {
		switch r.next().(type) {
		case xml.EndElement:
			depth--
		case xml.StartElement:
			if depth++; depth > maxDepth {
				r.fail(r.here(), "elements are nested past the limit of %d deep; save the file again from Tiled", maxDepth)
			}
		}
	}
}
