# Mutable records with lazily set fields.
mutable struct Item
    const id::Int
    stock::Int
    price::Union{Missing, Float64}
    supplier::Item
    Item(id, stock) = new(id, stock, missing)
end
struct Order{Q}
    item::Item
    quantity::Q
end
total_orders::Int = 0
discount = 0.1
value(i::Item) = i.stock * i.price
known_value(i) = coalesce(i.price, 0) * i.stock
cost(o::Order) = o.quantity * o.item.price
discounted(o) = cost(o) * (1 - discount)
function fulfil!(o)
    global total_orders
    o.item.stock >= o.quantity || return false
    o.item.stock -= o.quantity
    total_orders += 1
end
source(i) = isdefined(i, :supplier) ? source(i.supplier) : i.id
fresh_id() = Item(7, 0).id
fresh_stock() = Item(7, 0).stock
renumber!(i) = (i.id = 2)
reprice!(i, p) = (i.price = p; i.price)
order_one(i) = Order(i, 1)
function restock!(items, n)
    changed = nothing
    for i in items
        i.stock < n || continue
        i.stock = n
        changed = i
    end
    changed
end

code_typed(value, (Item,))
code_typed(known_value, (Item,))
code_typed(cost, (Order{Int},))
code_typed(discounted, (Order{Int},))
code_typed(fulfil!, (Order{Int},))
code_typed(fulfil!, (Order{Float64},))
code_typed(source, (Item,))
code_typed(fresh_id, ())
code_typed(fresh_stock, ())
code_typed(renumber!, (Item,))
code_typed(reprice!, (Item, Int))
code_typed(reprice!, (Item, String))
code_typed(order_one, (Item,))
code_typed(restock!, (Vector{Item}, Int))
code_typed(cost, (Order,))
