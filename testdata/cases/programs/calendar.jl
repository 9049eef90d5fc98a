# Dates as plain integers.
const MONTH_DAYS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
const WEEKDAYS = (:mon, :tue, :wed, :thu, :fri, :sat, :sun)
struct Date
    year::Int
    month::Int8
    day::Int8
    function Date(y, m, d)
        1 <= m <= 12 || throw(ArgumentError("month"))
        1 <= d <= days_in(y, m) || throw(ArgumentError("day"))
        new(y, m, d)
    end
end
is_leap(y) = y % 4 == 0 && (y % 100 != 0 || y % 400 == 0)
days_in(y, m) = MONTH_DAYS[m] + (m == 2 && is_leap(y))
new_year(y) = Date(y, 1, 1)
leap_day() = Date(2024, 2, 29)
no_leap_day() = Date(2023, 2, 29)
thirteenth(y) = Date(y, 13, 1)
function tomorrow(d)
    d.day < days_in(d.year, d.month) && return Date(d.year, d.month, d.day + 1)
    d.month < 12 ? Date(d.year, d.month + 1, 1) : new_year(d.year + 1)
end
first_of_march() = tomorrow(leap_day())
function day_of_year(d)
    n = d.day
    for m in 1:d.month - 1
        n += days_in(d.year, m)
    end
    n
end
weekday(n) = WEEKDAYS[mod(n, 7) + 1]
weekday_of_ten() = Val(weekday(10))
january(y) = days_in(y, 1)
year_length() = sum(MONTH_DAYS)
quarter(d) = div(d.month - 1, 3) + 1

code_typed(is_leap, (Int,))
code_typed(days_in, (Int, Int8))
code_typed(new_year, (Int,))
code_typed(leap_day, ())
code_typed(no_leap_day, ())
code_typed(thirteenth, (Int,))
code_typed(tomorrow, (Date,))
code_typed(first_of_march, ())
code_typed(day_of_year, (Date,))
code_typed(weekday, (Int,))
code_typed(weekday_of_ten, ())
code_typed(january, (Int,))
code_typed(year_length, ())
code_typed(quarter, (Date,))
