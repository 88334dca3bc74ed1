package aseprite

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

const exportCure = "export it from Aseprite with File > Export Sprite Sheet and JSON Data ticked"

// sheet is the JSON of an exported sheet.
type sheet struct {
	Frames sheetFrames
	Meta   struct {
		Image     string
		FrameTags []sheetTag
		Layers    []sheetLayer
		Slices    []sheetSlice
	}
}

type sheetFrame struct {
	Filename         string
	Frame            box  // on the sheet's picture
	SpriteSourceSize *box // on the canvas
	SourceSize       *box
	Rotated          bool
	Duration         int32
}

type sheetTag struct {
	Name      string
	From, To  int32
	Direction string
	Repeat    json.RawMessage // Aseprite writes a string, and other tools a number
}

type sheetLayer struct {
	Name      string
	BlendMode string
}

type sheetSlice struct {
	Name string
	Keys []struct {
		Frame  int32
		Bounds box
		Centre box `json:"center"`
		Pivot  *box
	}
}

// sheetFrames keeps the file's order, whether it holds an array or a hash: the
// names in a hash do not sort into frame order, and need not be unique.
type sheetFrames []sheetFrame

func (frames *sheetFrames) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	opening, err := decoder.Token()
	if err != nil || opening != json.Delim('{') && opening != json.Delim('[') {
		return errors.New(`"frames" is neither a hash nor an array; ` + exportCure)
	}
	for decoder.More() {
		if len(*frames) == maxFrames {
			return fmt.Errorf("more than the limit of %d frames; export fewer", maxFrames)
		}
		var frame sheetFrame
		if opening == json.Delim('{') {
			key, _ := decoder.Token() // the syntax has been checked already
			frame.Filename, _ = key.(string)
		}
		if err := decoder.Decode(&frame); err != nil {
			return fmt.Errorf("frame %d: %w", len(*frames), explainType(err))
		}
		*frames = append(*frames, frame)
	}
	return nil
}

func parseSheet(data []byte, spent *budget) (*sheet, error) {
	// Every element of an array but the first follows a comma.
	if err := spent.decode(int64(bytes.Count(data, []byte{','})) * recordSize); err != nil {
		return nil, err
	}
	var s sheet
	err := json.Unmarshal(data, &s)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + bytes.Count(data[:max(syntax.Offset-1, 0)], []byte{'\n'})
		return nil, fmt.Errorf("line %d: not valid JSON (%w); %s", line, err, exportCure)
	}
	if err != nil {
		return nil, explainType(err)
	}
	if len(s.Frames) == 0 {
		return nil, errors.New("not a sprite sheet, as it has no frames; " + exportCure)
	}
	return &s, nil
}

func explainType(err error) error {
	wrong, ok := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !ok:
		return err
	case wrong.Field == "":
		return fmt.Errorf("expected a JSON object, not this %s; %s", wrong.Value, exportCure)
	}
	return fmt.Errorf("%q cannot be this %s; %s", wrong.Field, wrong.Value, exportCure)
}
