activation = x -> max(x, 0.0)
neuron(w, x) = activation(w * x)
layer(x) = neuron(0.5, x) + neuron(2.0, x)
@code_warntype layer(1.0)
