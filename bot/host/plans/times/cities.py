"""Names that people use for a time zone, and that the time zone database lacks."""

OTHER_NAMES = {
    "Africa/Johannesburg": "Cape Town",
    "America/Argentina/Buenos_Aires": "Rosario",
    "America/Bogota": "Medellín, Cali",
    "America/Chicago": "CT, Central, Houston, Dallas, Austin, Texas, Minneapolis, New Orleans",
    "America/Denver": "MT, Mountain, Salt Lake City, Colorado",
    "America/Edmonton": "Calgary",
    "America/Guayaquil": "Quito",
    "America/Havana": "La Habana",
    "America/Los_Angeles": "PT, Pacific, San Francisco, Seattle, San Diego, Las Vegas, California",
    "America/Mexico_City": "Ciudad de México, CDMX, Guadalajara",
    "America/New_York": "ET, Eastern, NYC, Nueva York, Nova York, Nova Iorque, Boston, Miami, "
    "Washington DC, Philadelphia, Atlanta",
    "America/Sao_Paulo": "BRT, Brasília, Rio de Janeiro, Belo Horizonte, Curitiba, Porto Alegre",
    "America/Toronto": "Montréal, Ottawa, Québec",
    "Asia/Ho_Chi_Minh": "Hanoi",
    "Asia/Jerusalem": "Tel Aviv",
    "Asia/Kolkata": "Delhi, New Delhi, Mumbai, Bengaluru, Bangalore, Chennai",
    "Asia/Shanghai": "Beijing",
    "Asia/Tokyo": "Tokio, Osaka",
    "Atlantic/Canary": "Canarias, Tenerife, Las Palmas",
    "Australia/Sydney": "Canberra",
    "Europe/Berlin": "MEZ, MESZ, Deutschland, München, Munich, Hamburg, Köln, Cologne, Frankfurt, "
    "Stuttgart",
    "Europe/Brussels": "Bruxelles, Belgique",
    "Europe/Lisbon": "Lisboa, Porto",
    "Europe/London": "UK, United Kingdom, England, Scotland, Wales, Londres, Manchester, Edinburgh",
    "Europe/Madrid": "España, Barcelona, Sevilla",
    "Europe/Paris": "Lyon, Marseille, Toulouse",
    "Europe/Rome": "Roma, Milan",
    "Europe/Vienna": "Wien, Österreich",
    "Europe/Zurich": "Schweiz, Suisse, Bern, Genève, Geneva",
    "Pacific/Auckland": "Wellington",
}
COUNTRY_NAMES = {"BR": "Brasil", "US": "USA"}
