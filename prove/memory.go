package prove

// Memory keeps what audits have learnt of rooms. The zero Memory is ready to use. Audits that share one take turns.
type Memory struct{}
