from trytond.pool import Pool

from . import booking, party, picker, product, sale


def register():
    Pool.register(
        party.Party,
        product.Product,
        sale.Line,
        picker.Sale,
        booking.Sale,
        module='varia', type_='model')
