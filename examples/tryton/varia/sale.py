"A line of Varia's, picked or booked, as lines of a sale."
from decimal import Decimal

from trytond.exceptions import UserError
from trytond.model import fields
from trytond.modules.product import round_price
from trytond.pool import Pool, PoolMeta

from .product import counted_as, unit_of


class Line(metaclass=PoolMeta):
    __name__ = 'sale.line'
    varia_id = fields.Char("Varia's ID", help="Of its variation, or of the bundle that it is or belongs to.")
    varia_part = fields.Boolean("Part of a Bundle")
    varia_price = fields.Numeric("Varia's Catalogue Price")

    def on_change_product(self):
        self.varia_id = self.varia_price = None
        self.varia_part = False
        super().on_change_product()

    @fields.depends('varia_id', 'unit_price', 'product')
    def compute_unit_price(self):
        # Tryton would put its list price in place of Varia's whenever the quantity or the taxes change.
        if self.varia_id and self.unit_price is not None and self.product and self.product.varia_id:
            return self.unit_price
        return super().compute_unit_price()

    @classmethod
    def varia_line(cls, sale, product, quantity, price, **values):
        "A line with the unit and the taxes that Tryton gives this product."
        line = cls(sale=sale, type='line', product=product, quantity=quantity, unit=None)
        line.on_change_product()
        line.unit = product.default_uom
        line.unit_price = round_price(Decimal(price))
        for name, value in values.items():
            setattr(line, name, value)
        return line

    @classmethod
    def varia_other(cls, sale, item, price, **values):
        "A line that is no goods in stock: a bundle's price, a custom line, a discount or a charge."
        Product = Pool().get('product.product')
        key = f'other-{unit_of(item).id}'
        product = Product.varia_find(key) or Product.varia_add(
            key, {**item, 'sku': key, 'name': "Other"}, 'service')
        return cls.varia_line(sale, product, item.get('quantity', 1), price, description=item['name'], **values)

    @classmethod
    def varia_lines(cls, sale, item, product_of):
        "A bundle is a line with its price, and one without a price for each part, so that the parts are shipped."
        if item['price'] is None or item['currency'] != sale.currency.code:
            raise UserError(f"{item['sku']} has no price in {sale.currency.code}.")
        values = {'varia_id': item['id']}
        if item['priceSource'] == 'catalogue':
            values['varia_price'] = round_price(Decimal(item['price']))
        if not item.get('parts') and not item.get('isCustom'):
            return [cls.varia_line(sale, counted_as(item, product_of(item)), item['quantity'], item['price'], **values)]
        named = {**item, 'name': f"{item['sku']} {item['name']}".strip()}
        return [cls.varia_other(sale, named, item['price'], **values)] + [
            cls.varia_line(
                sale, counted_as(part, product_of(part)), round(part['quantity'] * item['quantity'], 3), 0,
                varia_id=item['id'], varia_part=True, description=f"Part of {item['sku']}")
            for part in item.get('parts') or []]
