"Tryton owns the customers. A party's code is their code in Varia too."
from trytond.pool import Pool, PoolMeta
from trytond.rpc import RPC
from trytond.transaction import Transaction


class Party(metaclass=PoolMeta):
    __name__ = 'party.party'

    @classmethod
    def __setup__(cls):
        super().__setup__()
        cls.__rpc__['varia_customers'] = RPC()

    @classmethod
    def varia_customers(cls):
        "The parties in the category Customer and those who have a sale, as Varia's upsert takes them."
        sales = Pool().get('sale.sale').search_read([], fields_names=['party'])
        buyers = list({sale['party'] for sale in sales})
        with Transaction().set_context(active_test=False):
            parties = cls.search(['OR', ('categories.name', '=', 'Customer'), ('id', 'in', buyers)])
        return [party.varia_item() for party in parties]

    def varia_item(self):
        item = {
            'erpId': str(self),
            'code': self.code,
            'name': self.name or self.code,
            'status': 'active' if self.active else 'archived',
            }
        address = self.address_get(type='invoice')
        if address and address.full_address:
            item['address'] = address.full_address
        if self.tax_identifier:
            item['taxNumber'] = self.tax_identifier.code
        return item

    @classmethod
    def varia_party(cls, customer):
        "The party of one of Varia's customers. One who was added there is added here."
        model, _, number = (customer['erpId'] or '').partition(',')
        key = ('id', '=', int(number)) if model == cls.__name__ else ('code', '=', customer['code'])
        with Transaction().set_context(active_test=False):
            for party in cls.search([key]):
                return party
        party = cls(code=customer['code'], name=customer['name'], addresses=[{'street': customer['address']}])
        party.save()
        return party
