package cli

import (
	"encoding/xml"
	"fmt"

	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/prove"
)

type junitReport struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suite junitSuite `xml:"testsuite"`
}

type junitCounts struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
	Time     string `xml:"time,attr"`
}

type junitSuite struct {
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string      `xml:"name,attr"`
	Class   string      `xml:"classname,attr"`
	Time    string      `xml:"time,attr"`
	Failure *junitFault `xml:"failure"`
	Error   *junitFault `xml:"error"`
	Output  string      `xml:"system-out,omitempty"`
}

type junitFault struct {
	Type    string `xml:"type,attr"`
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// junitTest is a verdict as a report for CI has it. One that is not wanted is a failure, and a level that could not be
// searched is an error.
type junitTest struct {
	name    string
	seconds float64
	verdict prove.Verdict
	passed  bool
	detail  string
	err     error
}

func writeJUnit(path, game string, tests []junitTest) error {
	suite := junitSuite{junitCounts: junitCounts{Name: game, Tests: len(tests)}}
	seconds := 0.0
	for _, t := range tests {
		test := junitCase{Name: t.name, Class: game, Time: fmt.Sprintf("%.3f", t.seconds)}
		switch {
		case t.err != nil:
			test.Error = &junitFault{"error", t.err.Error(), t.err.Error()}
			suite.Errors++
		case !t.passed:
			test.Failure = &junitFault{string(t.verdict), string(t.verdict) + ": " + t.detail, t.detail}
			suite.Failures++
		default:
			test.Output = t.detail
		}
		suite.Cases = append(suite.Cases, test)
		seconds += t.seconds
	}
	suite.Time = fmt.Sprintf("%.3f", seconds)
	text, err := xml.MarshalIndent(junitReport{junitCounts: suite.junitCounts, Suite: suite}, "", "  ")
	if err != nil {
		return err
	}
	return files.WriteAtomic(path, fmt.Appendf(nil, "%s%s\n", xml.Header, text))
}
