# A branch on what is no Bool throws, even once the optimiser has removed it.
spin() = while 0 end
caller() = spin()
code_typed(caller, ())
