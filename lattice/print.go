package lattice

func (*Const) IsElement()           {}
func (*PartialTuple) IsElement()    {}
func (*PartialStruct) IsElement()   {}
func (*Conditional) IsElement()     {}
func (*LimitedAccuracy) IsElement() {}
func (*PartialTypeVar) IsElement()  {}

func (*Const) String() string           { return "Const" }
func (*PartialTuple) String() string    { return "PartialTuple" }
func (*PartialStruct) String() string   { return "PartialStruct" }
func (*Conditional) String() string     { return "Conditional" }
func (*LimitedAccuracy) String() string { return "LimitedAccuracy" }
func (*PartialTypeVar) String() string  { return "PartialTypeVar" }
