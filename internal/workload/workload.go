// Package workload writes the benchmark programs. The same name and size always give the same text.
package workload

import (
	"fmt"
	"strings"
)

// Workload is a family of programs of one shape.
type Workload struct {
	Name  string
	write func(p *program, size int)
}

// All lists the workloads.
func All() []Workload {
	return []Workload{
		{"chain", chain}, {"wide", wide}, {"dispatch", dispatch}, {"scc", scc},
		{"tuples", tuples}, {"many", many},
	}
}

// Text returns the program of the given size.
func (w Workload) Text(size int) string {
	var p program
	w.write(&p, size)
	return fmt.Sprintf("# %s %d\n%s\n%s", w.Name, size, &p.definitions, &p.queries)
}

type program struct{ definitions, queries strings.Builder }

func (p *program) line(format string, args ...any) { fmt.Fprintf(&p.definitions, format+"\n", args...) }

func (p *program) query(format string, args ...any) {
	fmt.Fprintf(&p.queries, "code_typed("+format+")\n", args...)
}

// draw is a linear congruential generator, so that the text depends on no library.
type draw uint64

func (d *draw) below(n int) int {
	*d = *d*6364136223846793005 + 1442695040888963407
	return int(*d>>33) % n
}

func (d *draw) pick(items ...string) string { return items[d.below(len(items))] }

func scalars() []string { return []string{"Int64", "Float64", "Int32", "UInt8", "Float32", "Bool"} }

// chain has each function call the one before it with constant arguments.
func chain(p *program, size int) {
	p.line("link1(x, k) = (x + k, k)")
	bodies := [...]string{
		"link%[2]d(x + k, %[3]d)",
		"k > 3 ? link%[2]d(x, %[3]d) : link%[2]d(x - 1, %[3]d)",
		"(link%[2]d(x * 2, %[3]d)[1], k + 1)",
		"iseven(k) ? link%[2]d(x + %[1]d, %[3]d) : (x, %[3]d)",
	}
	for i := 2; i <= size; i++ {
		p.line("link%[1]d(x, k) = "+bodies[i%4], i, i-1, i%7+1)
	}
	p.line("start(x) = link%d(x, 2)", size)
	p.query("start, (Int64,)")
}

// wide is one function of many branches and statements inside a loop.
func wide(p *program, size int) {
	d := draw(1)
	p.line("function wide(n, y)\n    a = 0\n    b = 1.0\n    u = nothing\n    t = (1, y)\n    while n > 0")
	for i := 1; i <= size; i++ {
		statement := d.pick("a = a + #", "b = b * y + #", "if n == #\n    u = a\nend", "if a > #\n    u = b\nelse\n    a = a - 1\nend",
			"if u isa Int64\n    a = u + #\nend", "if u !== nothing\n    b = b + u\nend", "t = n < # ? (1, b) : t", "a == -# && return (t[1], u)")
		p.line("        %s", strings.NewReplacer("#", fmt.Sprint(i), "\n", "\n        ").Replace(statement))
	}
	p.line("        n = n - 1\n    end\n    return (t[1], u)\nend")
	p.query("wide, (Int64, Float64)")
}

// dispatch has many struct types with methods on three functions.
func dispatch(p *program, size int) {
	groups := max(1, size/10)
	p.line("abstract type Node end\nweight(n::Node) = 0\nmeet(a::Node, b::Node) = nothing")
	for g := range groups {
		p.line("abstract type Group%[1]d <: Node end\nweight(n::Group%[1]d) = %[1]d", g)
	}
	for i := range size {
		p.line("struct Kind%[1]d <: Group%[2]d\n    x::%[3]s\nend\nvalue(n::Kind%[1]d) = n.x + %[1]d", i, i%groups, scalars()[i%5])
		if i%3 == 0 {
			p.line("weight(n::Kind%[1]d) = %[1]d.5", i)
		}
		p.line("meet(a::Kind%d, b::Group%d) = (value(a), weight(b))", i, i%groups)
		other := (i + groups) % size
		if i%2 == 1 {
			other = (i*7 + 1) % size
		}
		p.query("visit, (Kind%d, Kind%d)", i, other)
	}
	p.line("visit(a, b) = (value(a), weight(b), meet(a, b))")
	p.query("visit, (Node, Node)")
	p.query("visit, (Group0, Group0)")
	p.query("visit, (Union{Kind0, Kind%d}, Kind0)", size-1)
}

// scc is one cycle of mutually recursive functions.
func scc(p *program, size int) {
	for i := range size {
		body := "n <= 0 ? n : ring%[2]d(n - 1) + 1"
		switch {
		case i == size-1:
			body = "n <= 0 ? 0.5 : ring%[2]d(n - 1)"
		case i%10 == 5:
			body = "iseven(n) ? ring%[2]d(n - 1) : ring%[3]d(n - 2)"
		case i%2 == 0:
			body = "n <= 0 ? %[1]d : ring%[2]d(n - 1)"
		}
		p.line("ring%[1]d(n) = "+body, i, (i+1)%size, i/2)
	}
	p.query("ring0, (Int64,)")
}

// tuples recurses over tuples and splats from many callers.
func tuples(p *program, size int) {
	d := draw(2)
	p.line(`total() = 0
total(x, rest...) = x + total(rest...)
flip(t::Tuple{}) = ()
flip(t::Tuple) = (flip(Base.tail(t))..., t[1])
each(f, t::Tuple{}) = ()
each(f, t::Tuple) = (f(t[1]), each(f, Base.tail(t))...)
arity() = 0
arity(x, rest...) = 1 + arity(rest...)
grow(n, xs...) = n <= 0 ? xs : grow(n - 1, n, xs...)
twice(x) = x + x`)
	for i := range size {
		items := make([]string, 2+d.below(6))
		for k := range items {
			items[k] = d.pick("a", "b", "c", fmt.Sprint(d.below(100)), fmt.Sprintf("%d.5", d.below(100)))
		}
		result := d.pick("total(t...)", "flip(t)", "each(twice, t)", "(arity(t..., t...), total(flip(t)...))",
			"each(twice, flip(t))[1]", "grow(arity(t...), t...)")
		p.line("function caller%d(a, b, c)\n    t = (%s)\n    return %s\nend", i, strings.Join(items, ", "), result)
		p.query("caller%d, (%s, %s, %s)", i, d.pick(scalars()...), d.pick(scalars()...), d.pick(scalars()...))
	}
}

// many is independent small programs. In a template, @ is the program's number, K a constant and NUM a type.
func many(p *program, size int) {
	templates := [...]struct{ text, args string }{
		{"function p@(x, n)\n    s = 0\n    for i in 1:n\n        s += x * K\n    end\n    return s\nend", "(NUM, Int64)"},
		{"struct Rec@{T}\n    a::T\n    b::Int64\nend\nget@(r::Rec@) = (r.a, r.b + 1)\np@(x) = get@(Rec@(x, K))", "(NUM,)"},
		{"pick@(flag, x) = flag ? x : nothing\nfunction p@(x)\n    y = pick@(x > K, x)\n    return y === nothing ? pick@(true, K) : y + 1\nend", "(NUM,)"},
		{"fib@(n) = n < 2 ? n : fib@(n - 1) + fib@(n - 2)\np@(x) = (fib@(x), K)", "(NUM,)"},
		{"function p@(x)\n    add = y -> y + x\n    return map(add, (K, 2.5, x))\nend", "(NUM,)"},
		{"abstract type Base@ end\nstruct Left@ <: Base@ end\nstruct Right@ <: Base@\n    v::NUM\nend\nsize@(s::Left@) = K\n" +
			"size@(s::Right@) = s.v\np@(flag, x) = size@(flag ? Left@() : Right@(x))", "(Bool, NUM)"},
		{"nest@(n, x) = n <= 0 ? x : nest@(n - 1, (x,))\np@(n, x) = nest@(n + K, x)", "(Int64, NUM)"},
		{"square@(x) = x * x\nfunction p@(v)\n    a, b = square@(K), first(v)\n    return a > 20 ? (a, b) : (b, length(v))\nend", "(Vector{NUM},)"},
	}
	d := draw(3)
	for i := range size {
		template := templates[d.below(len(templates))]
		fill := strings.NewReplacer("@", fmt.Sprint(i), "K", fmt.Sprint(1+d.below(9)), "NUM", d.pick(scalars()[:5]...))
		p.line("%s", fill.Replace(template.text))
		p.query("p%d, %s", i, fill.Replace(template.args))
	}
}
