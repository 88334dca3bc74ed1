package replay

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/sim"
)

// Parse reads a replay. Its error is a content.Problem in the file of the given name.
func Parse(name string, data []byte) (*Replay, error) {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(files.Text(data))), "\n")
	fault := func(line int, message string) error { return content.Problem{File: name, Line: line, Message: message} }
	version, isReplay := strings.CutPrefix(strings.TrimSpace(lines[0]), heading+" ")
	if !isReplay {
		return nil, fault(1, "this is not a replay, which starts with \""+heading+"\"; make one with --record")
	}
	if version != "1" && version != "2" {
		return nil, fault(1, fmt.Sprintf("replay format %.20q is not one that this program reads (up to %d); update Tickcade", version, format))
	}
	r := &Replay{file: name}
	inputs := make([]string, len(lines)) // by line, so that a fault in the script knows its line
	ended := false
	for i, line := range lines[1:] {
		key, value, _ := strings.Cut(strings.TrimSpace(line), " ")
		switch {
		case key == "" || key[0] == '#':
		case ended:
			return nil, fault(i+2, "there is text after \"end\"; remove it")
		case key == "end":
			ended = true
		case key == "inputs":
			inputs[i+1] = value
		default:
			if err := r.set(key, strings.TrimSpace(value)); err != nil {
				return nil, fault(i+2, fmt.Sprintf("%.40q: %v; correct the line, or record the replay again", key, err))
			}
		}
	}
	var err error
	if r.Script, err = ReadScript(strings.Join(inputs, "\n")); err != nil {
		return nil, r.scriptProblem(err)
	}
	if version == "1" {
		r.moveCheckpointOutOfCarry()
	}
	if !ended {
		return nil, fault(len(lines), "the replay is cut off before its \"end\" line; get a whole copy, or record it again")
	}
	if last := len(r.Checks) - 1; last >= 0 && r.Checks[last].Tick > MaxTicks {
		return nil, fault(0, fmt.Sprintf("a check is past the limit of %d ticks; record the replay again", MaxTicks))
	}
	return r, nil
}

func (r *Replay) scriptProblem(err error) error {
	if fault, ok := errors.AsType[*ScriptError](err); ok {
		return content.Problem{File: r.file, Line: fault.Line, Message: fault.Error()}
	}
	return err
}

// moveCheckpointOutOfCarry migrates format 1, which kept a checkpoint, its clock, and each tile that had been taken, as
// ROLE:COL,ROW, among what was carried.
func (r *Replay) moveCheckpointOutOfCarry() {
	from := r.From.Clone()
	id, resumed := from.Carry["checkpoint"]
	if !resumed {
		return
	}
	from.Room, from.Checkpoint, from.Clock = r.Level, id, from.Carry["clock"]
	delete(from.Carry, "checkpoint")
	delete(from.Carry, "clock")
	var room sim.RoomProgress
	for _, name := range slices.Sorted(maps.Keys(from.Carry)) {
		var cell content.ColRow
		if role, place, _ := strings.Cut(name, ":"); cell.UnmarshalText([]byte(place)) == nil && from.Carry[name] != 0 {
			room.Tiles = append(room.Tiles, sim.TileChange{Col: cell.Col, Row: cell.Row, Role: role})
			delete(from.Carry, name)
		}
	}
	from.Rooms[r.Level], r.From = room, from
}

func (r *Replay) set(key, value string) (err error) {
	switch key {
	case "game":
		r.Game, err = unquote(value)
	case "genre":
		r.Genre, err = unquote(value)
	case "level":
		r.Level, err = unquote(value)
	case "seed":
		r.Seed, err = strconv.ParseUint(value, 10, 64)
	case "content":
		r.Content, err = strconv.ParseUint(value, 16, 64)
	case "campaign":
		r.Campaign, err = strconv.ParseBool(value)
	case "start":
		r.Flags.Start = new(content.ColRow)
		return r.Flags.Start.UnmarshalText([]byte(value))
	case "finish":
		r.Flags.Finish = new(content.ColRow)
		return r.Flags.Finish.UnmarshalText([]byte(value))
	case "layer":
		r.Flags.Layers = append(r.Flags.Layers, content.LayerRole{})
		return unquoteInto(&r.Flags.Layers[len(r.Flags.Layers)-1], value)
	case "tiles":
		r.Flags.Tiles = append(r.Flags.Tiles, content.TileRole{})
		return unquoteInto(&r.Flags.Tiles[len(r.Flags.Tiles)-1], value)
	case "class":
		r.Flags.Classes = append(r.Flags.Classes, content.ClassAlias{})
		return unquoteInto(&r.Flags.Classes[len(r.Flags.Classes)-1], value)
	case "carry":
		err = r.addCarry(value)
	case "progress":
		r.From = r.From.Clone()
		decoder := json.NewDecoder(strings.NewReader(value))
		decoder.DisallowUnknownFields()
		err = decoder.Decode(r.From)
	case "checks":
		return r.addChecks(value)
	default:
		return fmt.Errorf("a replay has no such line")
	}
	if err != nil {
		return fmt.Errorf("cannot read %.40q", value)
	}
	return nil
}

func unquote(value string) (string, error) {
	if strings.HasPrefix(value, `"`) {
		return strconv.Unquote(value)
	}
	return value, nil
}

func (r *Replay) addCarry(value string) error {
	number, quoted, _ := strings.Cut(value, " ")
	n, err := strconv.ParseInt(number, 10, 32)
	if err != nil {
		return err
	}
	name, err := unquote(quoted)
	if r.From == nil || r.From.Carry == nil {
		r.From = r.From.Clone()
	}
	r.From.Carry[name] = int(n)
	return err
}

func (r *Replay) addChecks(value string) error {
	for word := range strings.FieldsSeq(value) {
		before, after, _ := strings.Cut(word, ":")
		tick, tickErr := strconv.ParseInt(before, 10, 32)
		sum, sumErr := strconv.ParseUint(after, 16, 32)
		if tickErr != nil || sumErr != nil || tick < 1 || len(r.Checks) > 0 && int(tick) <= r.Checks[len(r.Checks)-1].Tick {
			return fmt.Errorf("%.40q is not TICK:SUM with a tick later than the one before", word)
		}
		r.Checks = append(r.Checks, Check{int(tick), uint32(sum)})
	}
	return nil
}

func unquoteInto(flag encoding.TextUnmarshaler, value string) error {
	text, err := unquote(value)
	if err != nil {
		return err
	}
	return flag.UnmarshalText([]byte(text))
}
