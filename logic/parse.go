package logic

import (
	"fmt"
	"strconv"
	"strings"
)

var comparisons = map[string]operator{"=": equal, "==": equal, "!=": unequal, "<": less, "<=": atMost, ">": greater, ">=": atLeast}

// foreignSigns are what people bring from other languages, and what to write in their place.
var foreignSigns = map[string]string{"&&": "and", "&": "and", "||": "or", "|": "or", "!": "not", ";": ","}

// ParseCondition reads a condition. A blank text always holds. The error gives the place, the cause and the cure.
func ParseCondition(text string) (Condition, error) {
	p := newParser(text)
	if p.done() {
		return Condition{}, p.err
	}
	root := p.either()
	if !p.done() {
		p.expected(`"and", "or" or a comparison such as ">= 2"`)
	}
	return Condition{root}, p.err
}

// ParseChanges reads changes that are separated by commas. The error gives the place, the cause and the cure.
func ParseChanges(text string) (changes Changes, err error) {
	p := newParser(text)
	for !p.done() {
		changes = append(changes, p.change())
		if !p.done() && !p.take(",") {
			p.expected(`a comma, "=", "+=" or "-="`)
		}
	}
	return changes, p.err
}

// parser keeps its first error, and then has no more words.
type parser struct {
	words []word
	err   error
}

func newParser(text string) *parser {
	words, err := split(text)
	if err != nil {
		words = []word{{}}
	}
	return &parser{words, err}
}

func (p *parser) done() bool { return p.words[0].text == "" }

func (p *parser) take(text string) bool {
	if p.words[0].text != text {
		return false
	}
	p.words = p.words[1:]
	return true
}

func (p *parser) fail(format string, args ...any) {
	if p.err == nil {
		p.err = fmt.Errorf(format, args...)
	}
	p.words = []word{{}}
}

func (p *parser) expected(wanted string) {
	next := p.words[0]
	if ours, foreign := foreignSigns[next.text]; foreign {
		wanted = strconv.Quote(ours)
	}
	if p.done() {
		p.fail("it ends too soon; add %s", wanted)
	} else {
		p.fail("%.40q, at character %d, cannot stand there; write %s", next.text, next.at, wanted)
	}
}

func (p *parser) change() Change {
	if p.take("not") {
		return Change{Variable: p.name(), value: &term{}}
	}
	change := Change{Variable: p.name()}
	switch {
	case p.take("+="):
		change.adds, change.value = 1, p.operand()
	case p.take("-="):
		change.adds, change.value = -1, p.operand()
	case p.take("="):
		change.value = p.either()
	default:
		change.value = &term{number: 1}
	}
	return change
}

func (p *parser) either() *term {
	t := p.both()
	for p.take("or") {
		t = &term{operator: or, left: t, right: p.both()}
	}
	return t
}

func (p *parser) both() *term {
	t := p.negation()
	for p.take("and") {
		t = &term{operator: and, left: t, right: p.negation()}
	}
	return t
}

func (p *parser) negation() *term {
	if p.take("not") {
		return &term{operator: not, left: p.negation()}
	}
	left := p.operand()
	if comparison, ok := comparisons[p.words[0].text]; ok {
		p.words = p.words[1:]
		return &term{operator: comparison, left: left, right: p.operand()}
	}
	return left
}

func (p *parser) operand() *term {
	next := p.words[0]
	switch {
	case p.take("("):
		inside := p.either()
		if !p.take(")") {
			p.expected(fmt.Sprintf(`")" to close the bracket at character %d`, next.at))
		}
		return inside
	case p.take("true"):
		return &term{number: 1}
	case p.take("false"):
		return &term{}
	case strings.ContainsAny(next.text, "0123456789") && !wholeName.MatchString(next.text):
		n, err := strconv.ParseInt(next.text, 10, 32)
		if p.words = p.words[1:]; err != nil {
			p.fail("%.40q, at character %d, is no value of a variable; write a whole number from -2147483648 to 2147483647", next.text, next.at)
		}
		return &term{number: int(n)}
	}
	if _, err := Name(next.text); err != nil {
		p.expected("a variable or a number")
		return &term{}
	}
	return &term{operator: variable, name: p.name()}
}

func (p *parser) name() string {
	name, err := Name(p.words[0].text)
	if err != nil {
		p.expected("the name of a variable")
		return ""
	}
	p.words = p.words[1:]
	return name
}
