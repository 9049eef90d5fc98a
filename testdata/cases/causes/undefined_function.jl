circle_area(r) = 3.14 * r * r
cylinder(r, h) = circle_aera(r) * h
tank(r) = cylinder(r, 2.0)
@code_warntype tank(1.0)
