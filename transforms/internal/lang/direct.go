package lang

import (
	"fmt"

	"github.com/expr-lang/expr/ast"
)

// direct evaluates an expression that is made of calls, variables and constants alone, as most are.
// It gives what the machine would, without the cost of starting it.
type direct func(*frame) any

// frame is one direct evaluation. Arguments wait on its stack, so a function must not keep their slice.
type frame struct {
	scope Scope
	host  *Host
	stack []any
}

// directOf returns nil for a checked tree that needs the machine.
func directOf(node ast.Node) direct {
	constant := func(value any) direct { return func(*frame) any { return value } }
	switch n := node.(type) {
	case *ast.NilNode:
		return constant(nil)
	case *ast.BoolNode:
		return constant(n.Value)
	case *ast.IntegerNode:
		return constant(n.Value)
	case *ast.FloatNode:
		return constant(n.Value)
	case *ast.StringNode:
		return constant(n.Value)
	case *ast.IdentifierNode:
		name := n.Value
		return func(f *frame) any { return Lookup(f.scope, name) }
	case *ast.CallNode:
		// The first argument is the scope, which the checker has added.
		return directCall(bodies[n.Callee.(*ast.IdentifierNode).Value], n.Arguments[1:])
	case *ast.ArrayNode:
		return directCall(func(_ *Host, items []any) any { return append([]any{}, items...) }, n.Nodes)
	}
	return nil
}

func directCall(run body, nodes []ast.Node) direct {
	args := make([]direct, len(nodes))
	for i, node := range nodes {
		if args[i] = directOf(node); args[i] == nil {
			return nil
		}
	}
	return func(f *frame) any {
		first := len(f.stack)
		for _, arg := range args {
			value := arg(f)
			f.stack = append(f.stack, value)
		}
		result := run(f.host, f.stack[first:])
		f.stack = f.stack[:first]
		return result
	}
}

func (f *frame) run(evaluate direct, scope Scope, host *Host) (value any, err error) {
	defer func() {
		if failure := recover(); failure != nil {
			err = fmt.Errorf("%v", failure)
		}
	}()
	f.scope, f.host, f.stack = scope, host, f.stack[:0]
	return evaluate(f), nil
}
