package builtin

import "slices"

// withRealRows adds the rows that only code from a real Julia can name.
func withRealRows(rows [codeCount]*Row) [codeCount]*Row {
	for code, r := range map[Code]*Row{
		GetGlobal:       onGlobal("getglobal", 0),
		SetGlobal:       onGlobal("setglobal!", 3),
		SwapGlobal:      onGlobal("swapglobal!", 3),
		ModifyGlobal:    onGlobal("modifyglobal!", 3),
		ReplaceGlobal:   onGlobal("replaceglobal!", 3),
		SetGlobalOnce:   onGlobal("setglobalonce!", 3),
		IsDefinedGlobal: onGlobal("isdefinedglobal", callCost),
		GetBindingType:  onGlobal("get_binding_type", 0),

		SwapField:    inferredOnly("swapfield!", arity{3, 4}, 3, rules.swapField),
		ModifyField:  inferredOnly("modifyfield!", arity{4, 5}, 3, rules.modifyField),
		ReplaceField: inferredOnly("replacefield!", arity{4, 6}, 3, rules.replaceField),
		SetFieldOnce: inferredOnly("setfieldonce!", arity{3, 5}, 3, rules.setFieldOnce),

		MemoryNew:        {Name: "memorynew", arity: exactly(2), Cost: 10, eval: evalMemoryNew, infer: rules.memoryNew},
		MemoryRefNew:     {Name: "memoryrefnew", arity: arity{1, 3}, Cost: 1, eval: evalMemoryRefNew, infer: rules.memoryRefNew},
		MemoryRefOffset:  {Name: "memoryrefoffset", arity: exactly(1), Cost: 5, eval: evalMemoryRefOffset, infer: rules.memoryRefOffset},
		MemoryRefGet:     {Name: "memoryrefget", arity: exactly(3), Cost: 1, eval: evalMemoryRefGet, infer: rules.memoryRefGet},
		MemoryRefSet:     {Name: "memoryrefset!", arity: exactly(4), Cost: 5, eval: evalMemoryRefSet, infer: rules.memoryRefSet},
		MemoryIsAssigned: {Name: "memoryref_isassigned", arity: exactly(3), Cost: 1, eval: evalMemoryIsAssigned, infer: rules.memoryIsAssigned},
		MemoryRefSwap:    inferredOnly("memoryrefswap!", exactly(4), callCost, rules.memoryRefSwap),
		MemoryRefModify:  inferredOnly("memoryrefmodify!", exactly(5), callCost, rules.memoryRefModify),
		MemoryRefReplace: inferredOnly("memoryrefreplace!", exactly(6), callCost, rules.memoryRefReplace),
		MemoryRefSetOnce: inferredOnly("memoryrefsetonce!", exactly(5), callCost, rules.memoryRefSetOnce),

		ElementRef:      {Name: "arrayref", arity: atLeast(3), Cost: 4, eval: evalElementRef, infer: rules.elementRef, takesVararg: true},
		ConstElementRef: {Name: "const_arrayref", arity: atLeast(3), Cost: 4, eval: evalElementRef, infer: rules.elementRef, takesVararg: true},
		ElementSet:      {Name: "arrayset", arity: atLeast(4), Cost: 4, eval: evalElementSet, infer: rules.elementSet, takesVararg: true},
		ArraySize:       {Name: "arraysize", arity: exactly(2), Cost: 4, eval: evalArraySize, infer: rules.arraySize},
		ElementCount:    volatile("arraylen", 1, 4, evalElementCount, rules.elementCount),

		SvecLen:      {Name: "_svec_len", arity: exactly(1), Cost: 1, eval: evalSvecLen, infer: rules.svecLen, foldable: true},
		SvecRef:      {Name: "_svec_ref", arity: arity{2, 3}, Cost: 1, eval: evalSvecRef, infer: rules.svecRef},
		NewExpr:      inferredOnly("_expr", atLeast(1), 100, rules.newExpr),
		Finalizer:    inferredOnly("finalizer", arity{2, 4}, 5, rules.finalizer),
		CurrentScope: inferredOnly("current_scope", exactly(0), callCost, rules.currentScope),
		InvokeLatest: inferredOnly("invokelatest", atLeast(0), callCost, rules.unruled),
		Unruled:      inferredOnly("a builtin that has no rule", atLeast(0), callCost, rules.unruled),

		RemFloat:       intrinsic("rem_float", 2, 20, floatOp(floatRemainder), rules.floatArithmetic),
		RemFloatFast:   intrinsic("rem_float_fast", 2, 10, floatOp(floatRemainder), inconsistent(rules.floatArithmetic)),
		Fpislt:         intrinsic("fpislt", 2, 1, floatTest(floatBefore), rules.floatComparison),
		CGlobal:        inferredIntrinsic("cglobal", arity{1, 2}, 5, rules.cGlobal),
		LLVMCall:       inferredIntrinsic("llvmcall", atLeast(3), 10, rules.llvmCall),
		AtomicFence:    inferredIntrinsic("atomic_fence", exactly(1), 4, rules.atomicFence),
		AtomicRef:      inferredIntrinsic("atomic_pointerref", exactly(2), 4, rules.atomicRead),
		AtomicSet:      inferredIntrinsic("atomic_pointerset", exactly(3), 5, rules.atomicSet),
		AtomicSwap:     inferredIntrinsic("atomic_pointerswap", exactly(3), 5, rules.atomicRead),
		AtomicModify:   inferredIntrinsic("atomic_pointermodify", exactly(4), 5, rules.atomicModify),
		AtomicReplace:  inferredIntrinsic("atomic_pointerreplace", exactly(5), 5, rules.atomicReplace),
		PreserveBegin:  {Name: "gc_preserve_begin", arity: atLeast(0), eval: evalDoNotDelete, infer: rules.preserveBegin},
		PreserveEnd:    {Name: "gc_preserve_end", arity: atLeast(0), eval: evalDoNotDelete, infer: rules.preserveEnd},
		CopyAST:        inferredOnly("copyast", exactly(1), 100, rules.copyAST),
		CFunction:      inferredOnly("cfunction", exactly(1), 0, rules.cFunction),
		ThrowIfUnbound: {Name: "throw_undef_if_not", arity: exactly(2), eval: evalThrowIfUnbound, infer: rules.throwIfUnbound},
	} {
		r.Real, rows[code] = true, r
	}
	return rows
}

// inferredOnly is the row of a builtin that the interpreter leaves to Julia.
func inferredOnly(name string, operands arity, cost int, infer transfer) *Row {
	return &Row{Name: name, arity: operands, Cost: cost, eval: refuses("running " + name), infer: infer}
}

func inferredIntrinsic(name string, operands arity, cost int, infer transfer) *Row {
	r := inferredOnly(name, operands, cost, infer)
	r.Intrinsic = true
	return r
}

// onGlobal is the row of a builtin that needs the bindings of modules.
func onGlobal(name string, cost int) *Row { return dispatching(name, 0, cost) }

// Named returns the row of a builtin or an intrinsic of real Julia, or nil.
func Named(name string) *Row {
	switch name {
	case "_call_latest":
		return Get(InvokeLatest)
	case "invoke_in_world", "_call_in_world", "_call_in_world_total", "_apply_pure", "_compute_sparams", "set_binding_type!",
		"_abstracttype", "_primitivetype", "_structtype", "_setsuper!", "_typebody!", "_equiv_typedef", "_defaultctors":
		return Get(Unruled)
	}
	for _, r := range slices.Backward(table[:]) {
		if r.Name == name && !r.Private {
			return r
		}
	}
	return nil
}
