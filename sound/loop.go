package sound

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// readLoopTags takes the loop from tags such as "LOOPSTART=44100". An end of 0 is the end of the recording.
func (r *recording) readLoopTags(tags []string) {
	var length int64
	points := map[string]*int64{"LOOPSTART": &r.loop.from, "LOOPEND": &r.loop.until, "LOOPLENGTH": &length}
	plainKey := strings.NewReplacer("_", "", "-", "", " ", "")
	for _, tag := range tags {
		key, value, _ := strings.Cut(tag, "=")
		if point := points[strings.ToUpper(plainKey.Replace(key))]; point != nil && strings.TrimSpace(value) != "" {
			var ok bool
			if *point, ok = parsePlace(strings.TrimSpace(value), r.rate); !ok {
				r.badLoop = fmt.Errorf("the tag %s is %.20q; write a count of samples, such as 44100, or a time, such as 0:01.5", key, value)
			}
		}
	}
	if length > 0 {
		r.loop.until = r.loop.from + length
	}
}

// parsePlace reads a count of samples, or a time, which has a colon or a point.
func parsePlace(text string, rate int) (int64, bool) {
	const most = 1 << 40
	place := 0.0
	for part := range strings.SplitSeq(text, ":") {
		number, err := strconv.ParseFloat(part, 64)
		if err != nil || strings.Trim(part, "0123456789.") != "" {
			return 0, false
		}
		place = place*60 + number
	}
	if strings.ContainsAny(text, ":.") {
		place *= float64(rate)
	}
	return int64(math.Round(min(place, most))), true
}

// settleLoop fits the loop to the recording, or says why it cannot.
func (r *recording) settleLoop() error {
	const cure = "correct or remove its loop points, which count samples at the file's own rate"
	// Tags that were written for the sound before it was encoded may overshoot a little.
	slack, shortest := int64(r.rate/10), min(int64(r.rate/100), r.length)
	if r.loop.until > r.length+slack {
		return fmt.Errorf("the loop ends at sample %d, but the recording has only %d; %s", r.loop.until, r.length, cure)
	}
	if r.loop.until == 0 || r.loop.until > r.length {
		r.loop.until = r.length
	}
	if r.loop.until-r.loop.from < shortest {
		return fmt.Errorf("the loop starts at sample %d and ends at %d, but must last at least 10 ms; %s", r.loop.from, r.loop.until, cure)
	}
	return nil
}
