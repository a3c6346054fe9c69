"Each variation of Varia is one product."
from decimal import Decimal

from trytond.exceptions import UserError
from trytond.model import fields
from trytond.modules.product import round_price
from trytond.pool import Pool, PoolMeta
from trytond.rpc import RPC
from trytond.transaction import Transaction


def unit_of(item):
    "The unit with the same symbol or name. Any other that is counted whole is Unit."
    pool = Pool()
    Uom = pool.get('product.uom')
    name = item.get('unit') or ''
    for unit in Uom.search(['OR', ('symbol', '=', name), ('name', 'ilike', name)], limit=1):
        return unit
    if item.get('unitDecimals'):
        raise UserError(f'Add a unit with the symbol "{name}".')
    return Uom(pool.get('ir.model.data').get_id('product', 'uom_unit'))


def counted_as(item, product):
    "The product, if it has the item's unit."
    if product.default_uom != unit_of(item):
        raise UserError(f"{item['sku']} is in {item['unit']} in Varia, and in {product.default_uom.name} in Tryton.")
    return product


class Product(metaclass=PoolMeta):
    __name__ = 'product.product'
    varia_id = fields.Char("Varia's ID", readonly=True, select=True)

    @classmethod
    def __setup__(cls):
        super().__setup__()
        cls.__rpc__['varia_update'] = RPC(readonly=False)
        cls.__rpc__['varia_keep_only'] = RPC(readonly=False)

    @classmethod
    def copy(cls, products, default=None):
        return super().copy(products, {**(default or {}), 'varia_id': None})

    @classmethod
    def varia_find(cls, varia_id):
        with Transaction().set_context(active_test=False):
            return next(iter(cls.search([('varia_id', '=', varia_id)])), None)

    @classmethod
    def varia_add(cls, varia_id, item, type_='goods'):
        "Takes over the product that has this SKU as its code, or else makes one."
        pool = Pool()
        for product in cls.search([('code', '=', item['sku']), ('varia_id', '=', None)]):
            cls.write([counted_as(item, product)], {'varia_id': varia_id})
            return product
        categories = pool.get('product.category').search([('name', '=', 'Varia'), ('accounting', '=', True)])
        if not categories:
            raise UserError('Add the accounting category "Varia", with the accounts and taxes of its products.')
        unit = unit_of(item)
        template = pool.get('product.template')(
            name=item['name'], type=type_, salable=True, default_uom=unit, sale_uom=unit,
            list_price=Decimal(0), account_category=categories[0], products=[])
        template.save()
        product = cls(template=template, varia_id=varia_id)
        product.save()
        return product

    @classmethod
    def varia_update(cls, events):
        "Takes the feed's events of variations, and returns the ERP ids that Varia does not have yet."
        Company = Pool().get('company.company')
        currency = Company(Transaction().context['company']).currency.code
        unsent = []
        for event in events:
            item = event['data']
            product = cls.varia_find(event['id'])
            if not product and item and item['isOffered']:
                product = cls.varia_add(event['id'], item)
            if not product:
                continue
            if not item:
                # It is never deleted, since documents name it.
                cls.write([product], {'active': False})
                continue
            template = product.template
            if len(template.products) <= 1:
                template.name = item['name']
                if template.default_uom != unit_of(item):
                    template.default_uom = template.sale_uom = unit_of(item)
                if item['price'] is not None and item['currency'] == currency:
                    template.list_price = round_price(Decimal(item['price']))
                template.save()
            if product.code != item['sku']:
                # The product that has had this SKU gets its new one by its own event.
                holders = cls.search([('code', '=', item['sku']), ('varia_id', '!=', None)])
                cls.write(holders, {'suffix_code': None}, [product], {'suffix_code': item['sku']})
            cls.write([product], {'active': item['isOffered']})
            if item['erpId'] != str(product):
                unsent.append({'id': event['id'], 'erpId': str(product)})
        return unsent

    @classmethod
    def varia_keep_only(cls, varia_ids):
        "After Varia has been restored: deactivates the goods that it no longer has."
        kept = set(varia_ids)
        linked = cls.search([('varia_id', '!=', None), ('type', '=', 'goods')])
        cls.write([product for product in linked if product.varia_id not in kept], {'active': False})
