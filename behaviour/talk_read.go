package behaviour

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/logic"
	"github.com/tickcade/tickcade/sim"
)

const (
	talkFormat  = 1
	mostLines   = 4096
	mostChoices = 32
	// endLabel is where a conversation goes to end.
	endLabel = "end"
)

// shownVariable finds "{name}" in a line.
var shownVariable = regexp.MustCompile(`\{[^{}\s]+\}`)

// readShown returns the uses of the variables that a text shows.
func readShown(v *content.Value) []sim.Use {
	var names []string
	for _, found := range shownVariable.FindAllString(v.Text(""), -1) {
		if name, err := logic.Name(strings.Trim(found, "{}")); err == nil {
			names = append(names, name)
		}
	}
	return sim.OnlyShown(sim.UsesAt(v.Where(), v.Key, names, nil))
}

func (l *loader) loadConversations() (problems content.Problems) {
	l.conversations = map[string]*conversation{}
	for _, name := range l.game.Names(Conversations) {
		file, err := l.game.Find(Conversations, name)
		if file == nil {
			problems.Add(err)
			continue
		}
		top, err := file.TOML(talkFormat)
		if problems.Add(err); err == nil {
			r := talkReader{loader: l, conversation: &conversation{advance: l.setting.Advance}}
			if r.read(top); !slices.ContainsFunc(r.uses, func(use sim.Use) bool { return use.Sets }) {
				r.uses = sim.OnlyShown(r.uses) // its conditions only choose its words
			}
			l.conversations[name] = r.conversation
			problems.Add(top.Done())
			problems.Add(r.problems)
		}
	}
	return problems
}

type talkReader struct {
	*loader
	*conversation
	speakers     map[string]*speaker
	speakerNames []string
	labels       []string // of each line, and then endLabel
	misled       bool     // by a label that does not exist
	digest       strings.Builder
	problems     content.Problems
}

func (r *talkReader) read(top *content.Value) {
	r.readSpeakers(top.Get("speaker"))
	written := tablesIn(top.Get("line"), "each line must be under a heading [[line]]")
	if len(written) == 0 || len(written) > mostLines {
		top.Get("line").Errorf("the conversation has %d lines; it needs from 1 to %d, each under a heading [[line]]", len(written), mostLines)
		top.Get("line").Skip()
		return
	}
	for _, v := range written {
		label := content.Normal(v.Get("label").Text(""))
		if label == endLabel || label != "" && slices.Contains(r.labels, label) {
			v.Get("label").Errorf("the label %q is taken; choose another", label)
		}
		r.labels = append(r.labels, label)
	}
	r.labels = append(r.labels, endLabel)
	speaking := ""
	if len(r.speakerNames) > 0 {
		speaking = r.speakerNames[0]
	}
	for i, v := range written {
		speaking = v.Get("speaker").Name(speaking, "speaker", r.speakerNames)
		r.lines = append(r.lines, r.readLine(v, i, r.speakers[speaking]))
	}
	if r.conversation.digest = r.digest.String(); !r.misled {
		r.checkWays(written)
	}
}

func (r *talkReader) readSpeakers(table *content.Value) {
	r.speakers = map[string]*speaker{}
	for _, v := range table.Fields() {
		s := &speaker{name: r.game.ShownText(v.Get("name"), v.Key)}
		if portrait := v.Get("portrait").Name("", "sprite", r.sprites); portrait != "" {
			var err error
			s.portrait, err = r.game.Sprite(portrait)
			r.problems.Add(err)
		}
		r.speakers[content.Normal(v.Key)], r.speakerNames = s, append(r.speakerNames, content.Normal(v.Key))
	}
}

func tablesIn(list *content.Value, cure string) (tables []*content.Value) {
	for _, item := range list.Items() {
		if item.IsTable() {
			tables = append(tables, item)
		} else {
			item.Errorf("%s", cure)
			item.Skip()
		}
	}
	return tables
}

func (r *talkReader) readLine(v *content.Value, at int, by *speaker) line {
	l := line{step: r.readStep(v, at+1), speaker: by}
	choices := tablesIn(v.Get("choices"), `each choice must be in braces, such as { text = "Yes", go = "buy" }`)
	if len(choices) > mostChoices {
		v.Get("choices").Errorf("the line is past the limit of %d choices; split it in two", mostChoices)
	}
	for _, choice := range choices {
		choice.Get("text").Required()
		l.choices = append(l.choices, r.readStep(choice, l.next))
	}
	r.digest.WriteString("\n")
	return l
}

func (r *talkReader) readStep(v *content.Value, next int) step {
	s := step{text: r.game.ShownText(v.Get("text"), ""), next: next}
	var reads, sets []sim.Use
	s.only, reads = readCondition(v.Get("if"))
	s.changes, sets = readChanges(v.Get("sets"))
	r.uses = append(r.uses, slices.Concat(reads, sets, readShown(v.Get("text")))...)
	if to := v.Get("go"); to.Text("") != "" {
		if s.next = slices.Index(r.labels, content.Normal(to.Text(""))); s.next < 0 {
			labels := slices.DeleteFunc(slices.Clone(r.labels), func(label string) bool { return label == "" })
			to.Errorf("it goes to %q, which is no line's \"label\"; %s", to.Text(""), content.Suggest(to.Text(""), labels))
			s.next, r.misled = next, true
		}
	}
	fmt.Fprintf(&r.digest, "%t %q %q %d;", s.text != "", v.Get("if"), v.Get("sets"), s.next)
	return s
}

// ways returns the lines that can follow one.
func (c *conversation) ways(at int) (next []int) {
	l := &c.lines[at]
	if !l.only.Always() {
		next = append(next, at+1)
	}
	for _, choice := range l.choices {
		next = append(next, choice.next)
	}
	if !slices.ContainsFunc(l.choices, func(choice step) bool { return choice.only.Always() }) {
		next = append(next, l.next)
	}
	return next
}

// checkWays reports a line that is never reached, or from which the player could never get back to the game.
func (r *talkReader) checkWays(written []*content.Value) {
	end := len(r.lines)
	onward, backward := make([][]int, end+1), make([][]int, end+1)
	for at := range end {
		onward[at] = r.ways(at)
		for _, next := range onward[at] {
			backward[next] = append(backward[next], at)
		}
	}
	reached, ends := flood(onward, 0), flood(backward, end)
	for at, v := range slices.Backward(written) {
		if reached[at] && !ends[at] {
			v.Errorf("from this line the conversation never ends; give it or one of its choices go = %q", endLabel)
			return
		}
	}
	if at := slices.Index(reached[:end], false); at >= 0 {
		written[at].Warnf("nothing leads to this line; give it a \"label\" that some \"go\" names, or remove it")
	}
}

func flood(ways [][]int, from int) []bool {
	seen := make([]bool, len(ways))
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		if at := queue[0]; !seen[at] {
			seen[at], queue = true, append(queue, ways[at]...)
		}
	}
	return seen
}
