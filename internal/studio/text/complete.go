package text

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/content"
)

// suggestion is something that may be typed at the caret.
type suggestion struct {
	word, help string
	quoted     bool   // it is text, which needs quotes unless the caret is inside some
	then       string // what follows it
}

// vocabulary is what is known of the words of one file.
type vocabulary struct {
	glossary  *content.Glossary
	folder    content.Folder
	file      string
	variables []string
	maps      []string
}

// wordKeys are those whose value decides which other keys a table has.
var wordKeys = []string{"verb", "when", "unless"}

// keysAt lists the keys that the table at a place may have.
func (v vocabulary) keysAt(p place) []content.Declaration {
	keys := v.glossary.Keys(v.folder, v.file, p.table)
	for _, key := range wordKeys {
		if !slices.ContainsFunc(keys, func(d content.Declaration) bool { return d.Key == key }) {
			continue
		}
		// The glossary has the arguments of every word that a file has used here.
		for _, word := range v.glossary.Words(key) {
			keys = slices.DeleteFunc(keys, func(d content.Declaration) bool {
				return slices.ContainsFunc(word.Arguments, func(argument content.Declaration) bool { return argument.Key == d.Key })
			})
		}
	}
	if word, found := v.wordAt(p); found {
		return slices.Concat(word.Arguments, keys)
	}
	return keys
}

func (v vocabulary) wordAt(p place) (content.Word, bool) {
	for _, key := range wordKeys {
		for _, word := range v.glossary.Words(key) {
			if word.Name == content.Normal(p.beside[key]) {
				return word, true
			}
		}
	}
	return content.Word{}, false
}

func (v vocabulary) declarationOf(p place, key string) (content.Declaration, bool) {
	keys := v.keysAt(p)
	if at := slices.IndexFunc(keys, func(d content.Declaration) bool { return d.Key == content.Normal(key) }); at >= 0 {
		return keys[at], true
	}
	return content.Declaration{}, false
}

// suggest lists all that suits the caret's place, whatever has been typed of it.
func (v vocabulary) suggest(o outline) (all []suggestion) {
	p := o.caret
	switch {
	case p.token.kind == commentToken:
		return nil
	case p.key != "":
		return v.values(o)
	}
	for _, d := range v.keysAt(p) {
		_, present := p.beside[d.Key]
		switch {
		case p.inHeader && d.Type == content.TableKey:
			all = append(all, suggestion{word: d.Key})
		case !p.inHeader && !present:
			all = append(all, suggestion{word: d.Key, help: explain(d), then: " = "})
		}
	}
	if slices.Equal(p.table, []string{"variables"}) && !p.inHeader {
		for _, name := range v.variables {
			all = append(all, suggestion{word: name, help: "a variable", then: " = "})
		}
	}
	return all
}

func (v vocabulary) values(o outline) (all []suggestion) {
	p := o.caret
	d, _ := v.declarationOf(p, p.key)
	add := func(help string, words ...string) {
		for _, word := range words {
			if word != "" && !slices.ContainsFunc(all, func(s suggestion) bool { return s.word == word }) {
				all = append(all, suggestion{word: word, help: help, quoted: true})
			}
		}
	}
	switch key := content.Normal(p.key); {
	case v.glossary.Words(key) != nil:
		for _, word := range v.glossary.Words(key) {
			add(word.Help, word.Name)
		}
	case d.Type == content.BoolKey:
		all = []suggestion{{word: "true"}, {word: "false"}}
	case key == "go" && o.names["state"] == nil:
		add("a line's label", o.values["label"]...)
		add("ends the conversation", "end")
	case key == "go" || key == "start":
		add("a state", o.names["state"]...)
	case key == "speaker":
		add("a speaker", o.names["speaker"]...)
	case key == "levels":
		add("a map", v.maps...)
	case slices.Contains([]string{"if", "change", "sets", "gives"}, key):
		add("a variable", v.variables...)
	default:
		add(d.Names, d.Choices...)
	}
	for _, name := range o.names["properties"] {
		add("a property of the object", "$"+name)
	}
	return all
}

// help explains the word or the key at the caret, or returns "".
func (v vocabulary) help(o outline, text string) string {
	p, key := o.caret, o.caret.key
	if key == "" && p.token.kind != commentToken {
		key = text[p.token.from:p.token.to]
	}
	word, inWord := v.wordAt(p)
	if d, known := v.declarationOf(p, key); known && v.glossary.Words(d.Key) == nil && d.Type != content.TableKey {
		return d.Key + ": " + explain(d) + "."
	}
	if !inWord {
		return ""
	}
	var keys []string
	for _, argument := range word.Arguments {
		keys = append(keys, argument.Key)
	}
	return word.Name + ": " + word.Help + ". It takes " + cmp.Or(strings.Join(keys, ", "), "no more keys") + "."
}

// explain says what a key may hold.
func explain(d content.Declaration) string {
	const mostChoices = 8
	number := func(n float64) string { return strconv.FormatFloat(math.Round(n*1000)/1000, 'f', -1, 64) }
	bounds := fmt.Sprintf(" from %s to %s", number(d.Low), number(d.High))
	if d.High >= 1<<30 { // as large as a number gets, which is no help to anyone
		bounds = ""
	}
	var text string
	switch {
	case d.Type == content.TableKey:
		return ""
	case d.Count > 0:
		text = fmt.Sprintf("a list of %d whole numbers", d.Count) + bounds
	case d.Type == content.IntKey:
		text = "a whole number" + bounds
	case d.Type == content.NumKey:
		text = "a number" + bounds
	case d.Type == content.BoolKey:
		text = "true or false"
	case d.Names != "":
		text = "the name of any " + d.Names
	case len(d.Choices) > 0 && len(d.Choices) <= mostChoices:
		text = "one of " + strings.Join(d.Choices, ", ")
	default:
		text = "text in quotes"
	}
	// A default that is out of bounds stands for a rule of the reader's own.
	value, err := strconv.ParseFloat(d.Default, 64)
	switch {
	case d.Required:
		return text + "; required"
	case d.Default == "" || err == nil && d.Type != content.TextKey && (value < d.Low || value > d.High):
		return text
	}
	return text + "; " + d.Default + " if left out"
}

// matching keeps the suggestions that have what has been typed: first those that start with it.
func matching(all []suggestion, typed string) []suggestion {
	typed = strings.ToLower(typed)
	var starting, holding []suggestion
	for _, s := range all {
		switch at := strings.Index(strings.ToLower(s.word), typed); {
		case at == 0 && len(typed) == len(s.word):
			starting = slices.Insert(starting, 0, s)
		case at == 0:
			starting = append(starting, s)
		case at > 0 && len(typed) > 1:
			holding = append(holding, s)
		}
	}
	if all = slices.Concat(starting, holding); len(all) == 1 && all[0].word == typed {
		return nil
	}
	return all
}
