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

// writeJUnit reports a level that was not shown beatable as a failure, and one that could not be searched as an error.
func writeJUnit(path, game string, proofs []*proof) error {
	suite := junitSuite{junitCounts: junitCounts{Name: game, Tests: len(proofs)}}
	seconds := 0.0
	for _, p := range proofs {
		line := p.line
		test := junitCase{Name: fmt.Sprintf("%s (goal %s, seed %d)", line.Level, line.Goal, line.Seed), Class: game, Time: fmt.Sprintf("%.3f", line.Seconds)}
		switch {
		case p.err != nil:
			test.Error = &junitFault{"error", p.err.Error(), p.err.Error()}
			suite.Errors++
		case line.Verdict != prove.Beatable:
			test.Failure = &junitFault{string(line.Verdict), string(line.Verdict) + ": " + p.detail, p.detail}
			suite.Failures++
		default:
			test.Output = p.detail
		}
		suite.Cases = append(suite.Cases, test)
		seconds += line.Seconds
	}
	suite.Time = fmt.Sprintf("%.3f", seconds)
	text, err := xml.MarshalIndent(junitReport{junitCounts: suite.junitCounts, Suite: suite}, "", "  ")
	if err != nil {
		return err
	}
	return files.WriteAtomic(path, fmt.Appendf(nil, "%s%s\n", xml.Header, text))
}
