function centred(v, flag)
    shift = 0.0
    if flag
        shift = v[1]
    end
    [x - shift for x in v]
end
first_centred(v) = centred(v, true)[1]
@code_warntype first_centred([1.0, 2.0])
