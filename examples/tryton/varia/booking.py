"Each confirmed order of Varia is one sale. It waits as a quotation, since Tryton cannot amend a sale that it processes."
import datetime
import hashlib
import json
from decimal import ROUND_HALF_UP, Decimal

from trytond.exceptions import UserError
from trytond.model import fields
from trytond.pool import Pool, PoolMeta
from trytond.rpc import RPC

BOOKED = ['stage', 'customerId', 'currency', 'date', 'reference', 'discount', 'discountKind', 'charges']


def digest_of(order):
    "It changes with what is booked, and not with the order's progress or notes."
    lines = [[line['id'], line['name'], line['quantity'], line['price']] for line in order['lines']]
    return hashlib.sha256(json.dumps([[order[name] for name in BOOKED], lines]).encode()).hexdigest()


def product_of(item):
    "An order can come before its products, or name one that has been deleted."
    Product = Pool().get('product.product')
    return Product.varia_find(item['id']) or Product.varia_add(item['id'], item)


class Sale(metaclass=PoolMeta):
    __name__ = 'sale.sale'
    varia_id = fields.Integer("Varia's ID", readonly=True, select=True)
    varia_created = fields.Char("Made in Varia At", readonly=True)
    varia_digest = fields.Char("Varia's Digest", readonly=True)

    @classmethod
    def __setup__(cls):
        super().__setup__()
        cls.__rpc__['varia_book'] = RPC(readonly=False)
        cls.__rpc__['varia_keep_only'] = RPC(readonly=False)

    @classmethod
    def copy(cls, sales, default=None):
        return super().copy(sales, {**(default or {}), 'varia_id': None, 'varia_created': None, 'varia_digest': None})

    def varia_note(self, message):
        Pool().get('ir.note').create([{'resource': str(self), 'message': message}])

    @classmethod
    def varia_book(cls, varia_id, order, customer):
        "Takes one event of the feed, and changes nothing if it comes again. Returns what somebody must see to, if anything."
        sale = next(iter(cls.search([('varia_id', '=', varia_id)])), None)
        # A restored Varia gives the ids of lost orders to new ones.
        if sale and order and sale.varia_created != order['createdAt']:
            cls.varia_let_go([sale])
            sale = None
        is_wanted = order and order['stage'] == 'confirmed'
        digest = digest_of(order) if is_wanted else None
        if digest == (sale.varia_digest if sale else None):
            return None
        # A sale that the sync has cancelled has no digest.
        is_cancelled_by_hand = sale and sale.state == 'cancelled' and sale.varia_digest
        if sale and (sale.state in {'confirmed', 'processing', 'done'} or (is_cancelled_by_hand and is_wanted)):
            message = f"{sale.description} has {'changed' if is_wanted else 'been withdrawn'} in Varia."
            sale.varia_note(message)
            cls.write([sale], {'varia_digest': digest})
            return f"{message} Sale {sale.number} is {sale.state}, so change it by hand."
        if sale:
            cls.draft([sale])
        if is_wanted:
            sale = cls.varia_write(sale, order, customer)
            cls.quote([sale])
            cls.write([sale], {'varia_created': order['createdAt']})
        else:
            cls.cancel([sale])
        cls.write([sale], {'varia_id': varia_id, 'varia_digest': digest})
        return None

    @classmethod
    def varia_write(cls, sale, order, customer):
        pool = Pool()
        Line = pool.get('sale.line')
        sale = cls(sale.id) if sale else cls(invoice_party=None, shipment_party=None, party=None, lines=[])
        # Lines that were added in Tryton stay.
        Line.delete([line for line in sale.lines if line.varia_id])
        party = pool.get('party.party').varia_party(customer)
        if sale.party != party:
            sale.party = party
            sale.on_change_party()
        currencies = pool.get('currency.currency').search([('code', '=', order['currency'])])
        if not currencies:
            raise UserError(f"Add the currency {order['currency']}.")
        sale.currency = currencies[0]
        sale.description = order['name']
        sale.reference = order['reference']
        sale.sale_date = datetime.date.fromisoformat(order['date'])
        sale.save()

        lines = [line for item in order['lines'] for line in Line.varia_lines(sale, item, product_of)]
        digits = Decimal(1).scaleb(-order['lines'][0]['currencyDigits'])
        goods = sum(
            (Decimal(str(item['quantity'])) * Decimal(item['price'])).quantize(digits, ROUND_HALF_UP)
            for item in order['lines'])
        discount = Decimal(order['discount'] or 0) * (goods / 100 if order['discountKind'] == 'percent' else 1)
        others = [(charge['name'], charge['amount']) for charge in order['charges']] + [
            ("Discount", -discount.quantize(digits, ROUND_HALF_UP)),
            # Tryton rounds a half to the even digit, and a price to four decimals.
            ("Rounding", goods - sum(line.on_change_with_amount() for line in lines))]
        Line.save(lines + [
                Line.varia_other(sale, {'name': name}, amount, varia_id=name)
                for name, amount in others if Decimal(amount)])
        return cls(sale.id)

    @classmethod
    def varia_keep_only(cls, varia_ids):
        "After Varia has been restored: lets go of the orders that it no longer has."
        kept = set(varia_ids)
        cls.varia_let_go([sale for sale in cls.search([('varia_id', '!=', None)]) if sale.varia_id not in kept])

    @classmethod
    def varia_let_go(cls, lost):
        for sale in lost:
            sale.varia_note(f"Varia has been restored to a time before {sale.description}.")
        cls.write(lost, {'varia_id': None})
