import type { SUPPLIERS } from './companies.ts';

/** Products that differ only by variety, size and brand. `items` are `name: variety, variety`, and brands are made up. */
export interface Range {
  category: string;
  supplier: keyof typeof SUPPLIERS;
  ncm: string;
  items: string[];
  sizes: string[];
  brands: string[];
  /** Of the smallest size, in reais. */
  price: [min: number, max: number];
  markup: number;
  /** Has a PMC. */
  monitored?: boolean;
  control?: 'psicotropico' | 'antimicrobiano';
  popularPharmacy?: boolean;
  /** The month, from 1, in which it sells most. */
  peakMonth?: number;
}

const LABS = ['Jatobá', 'Aroeira', 'Copaíba', 'Umbu'];
const medicine = { ncm: '30049099', monitored: true };
const generic = { ...medicine, category: 'Genéricos', supplier: 'generics', brands: LABS, markup: 95 } as const;
const beauty = { supplier: 'beauty', ncm: '33049990', markup: 48 } as const;
const general = { supplier: 'general', ncm: '21069030', markup: 55 } as const;

export const RANGES: Range[] = [
  {
    ...generic,
    items: [
      'Losartana Potássica: 25mg, 50mg, 100mg',
      'Metformina: 500mg, 850mg',
      'Hidroclorotiazida: 25mg',
      'Atenolol: 25mg, 50mg',
      'Enalapril: 5mg, 10mg, 20mg',
      'Sinvastatina: 10mg, 20mg, 40mg',
      'Anlodipino: 5mg, 10mg',
      'Glibenclamida: 5mg',
      'Captopril: 25mg',
      'Furosemida: 40mg',
      'Espironolactona: 25mg',
    ],
    sizes: ['30 comprimidos', '60 comprimidos'],
    price: [9, 28],
    popularPharmacy: true,
  },
  {
    ...generic,
    items: [
      'Omeprazol: 20mg, 40mg',
      'Pantoprazol: 20mg, 40mg',
      'Rosuvastatina: 5mg, 10mg, 20mg',
      'Atorvastatina: 10mg, 20mg, 40mg',
      'Levotiroxina: 25mcg, 50mcg, 75mcg, 100mcg',
      'Carvedilol: 6,25mg, 12,5mg, 25mg',
      'Alopurinol: 100mg, 300mg',
      'Prednisona: 5mg, 20mg',
      'Meloxicam: 7,5mg, 15mg',
      'Ciclobenzaprina: 5mg, 10mg',
      'Montelucaste: 4mg, 10mg',
      'Domperidona: 10mg',
    ],
    sizes: ['14 comprimidos', '28 comprimidos'],
    price: [16, 62],
  },
  {
    ...generic,
    items: [
      'Amoxicilina: 500mg, 875mg',
      'Azitromicina: 500mg',
      'Cefalexina: 500mg',
      'Ciprofloxacino: 500mg',
      'Metronidazol: 250mg, 400mg',
    ],
    sizes: ['10 comprimidos', '21 comprimidos'],
    price: [22, 58],
    control: 'antimicrobiano',
    peakMonth: 7,
  },
  {
    ...generic,
    items: [
      'Sertralina: 50mg, 100mg',
      'Clonazepam: 0,5mg, 2mg',
      'Escitalopram: 10mg, 20mg',
      'Fluoxetina: 20mg',
      'Pregabalina: 75mg, 150mg',
    ],
    sizes: ['30 comprimidos'],
    price: [18, 89],
    control: 'psicotropico',
  },
  {
    ...medicine,
    category: 'Medicamentos de referência',
    supplier: 'medicines',
    items: [
      'Cardivena',
      'Glicorema',
      'Lipovexa',
      'Tensorel',
      'Respivana',
      'Artrelis',
      'Gastrivel',
      'Ossevia',
      'Tirovena',
      'Venolume',
    ].map((name) => `${name}: 5mg, 10mg, 20mg, 40mg`),
    sizes: ['14 comprimidos', '30 comprimidos', '60 comprimidos'],
    brands: [''],
    price: [42, 150],
    markup: 38,
  },
  {
    ...medicine,
    category: 'Similares',
    supplier: 'generics',
    items: ['Dorvalin', 'Flamarel', 'Alergivo', 'Nauselim', 'Espasmil', 'Micoveda', 'Pressalin', 'Colestiva'].map(
      (name) => `${name}: 50mg, 100mg, 200mg`,
    ),
    sizes: ['10 comprimidos', '20 comprimidos', '30 cápsulas', 'gotas 20ml'],
    brands: [''],
    price: [12, 40],
    markup: 110,
  },
  {
    ...generic,
    category: 'Isentos de prescrição',
    supplier: 'medicines',
    items: [
      'Dipirona: 500mg, 1g',
      'Paracetamol: 500mg, 750mg',
      'Ibuprofeno: 400mg, 600mg',
      'Loratadina: 10mg',
      'Simeticona: 40mg, 125mg',
      'Acetilcisteína: 200mg, 600mg',
      'Ácido Acetilsalicílico: 100mg, 500mg',
      'Naproxeno: 275mg',
    ],
    sizes: ['10 comprimidos', '20 comprimidos', '30 comprimidos'],
    price: [6, 22],
    markup: 70,
    peakMonth: 6,
  },
  {
    ...beauty,
    category: 'Higiene pessoal',
    items: [
      'Shampoo: Anticaspa, Cachos, Neutro, Reparação',
      'Condicionador: Cachos, Hidratação, Reparação',
      'Sabonete Líquido: Erva-Doce, Lavanda, Antibacteriano',
      'Desodorante: Sem Perfume, Cítrico, Algodão',
      'Enxaguante Bucal: Menta, Sem Álcool',
      'Creme Dental: Branqueador, Sensível, Menta',
    ],
    sizes: ['90ml', '200ml', '400ml'],
    brands: ['Brisamar', 'Alvorada', 'Sereno'],
    price: [7, 19],
  },
  {
    ...beauty,
    category: 'Dermocosméticos',
    items: [
      'Protetor Solar: FPS 30, FPS 50, FPS 70',
      'Hidratante: Facial, Corporal, Pós-Sol',
      'Sérum: Vitamina C, Ácido Hialurônico',
      'Gel de Limpeza: Pele Oleosa, Pele Sensível',
      'Repelente: Spray, Loção',
    ],
    sizes: ['50ml', '120ml', '200ml'],
    brands: ['Dermaluz', 'Solaris do Vale', 'Orvalho'],
    price: [28, 74],
    peakMonth: 1,
  },
  {
    ...beauty,
    category: 'Infantil',
    ncm: '96190000',
    items: ['Fralda: RN, P, M, G, XG, XXG', 'Lenço Umedecido: Suave, Sem Perfume', 'Fralda-Calça: M, G, XG'],
    sizes: ['20 unidades', '44 unidades', '80 unidades'],
    brands: ['Soninho', 'Nuvenzinha'],
    price: [16, 34],
    markup: 28,
  },
  {
    ...general,
    category: 'Vitaminas e suplementos',
    items: [
      'Vitamina C: 500mg, 1g',
      'Vitamina D3: 1.000UI, 2.000UI',
      'Ômega 3: 1g',
      'Polivitamínico: A-Z, Mulher, Sênior',
      'Colágeno: Tipo II, Hidrolisado',
      'Magnésio: Quelato, Dimalato',
    ],
    sizes: ['30 cápsulas', '60 cápsulas', '120 cápsulas'],
    brands: ['Vitaserra', 'Bem-Me-Quer', 'Nutrivale'],
    price: [17, 49],
    peakMonth: 6,
  },
  {
    ...general,
    category: 'Saúde e primeiros socorros',
    ncm: '30051090',
    items: [
      'Curativo: Transparente, Flexível, Infantil',
      'Compressa de Gaze: Estéril',
      'Máscara: Tripla, PFF2',
      'Seringa: 3ml, 5ml, 10ml',
      'Tiras de Glicemia: Padrão',
      'Atadura: 10cm, 15cm',
    ],
    sizes: ['5 unidades', '10 unidades', '50 unidades'],
    brands: ['Socorrix', 'Cuidabem'],
    price: [4, 15],
  },
  {
    ...general,
    category: 'Conveniência',
    items: [
      'Barra de Cereal: Banana, Castanhas, Cacau',
      'Pastilha: Menta, Gengibre, Mel e Limão',
      'Chá: Camomila, Hortelã, Boldo',
    ],
    sizes: ['unidade', 'caixa'],
    brands: ['Roça Boa', 'Pé de Serra'],
    price: [3, 8],
  },
];
