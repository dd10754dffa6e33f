<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>{{ site_url }}{% url "home" %}</loc></url>
<url><loc>{{ site_url }}{% url "faq" %}</loc></url>
{% for game in games %}
<url><loc>{{ site_url }}{% url "today" game %}</loc></url>
<url><loc>{{ site_url }}{% url "how-to-play" game %}</loc></url>
<url><loc>{{ site_url }}{% url "strategy" game %}</loc></url>
<url><loc>{{ site_url }}{% url "archive" game %}</loc></url>
{% if game.lessons %}<url><loc>{{ site_url }}{% url "learn" game %}</loc></url>
{% endif %}{% for lesson in game.lessons %}<url><loc>{{ site_url }}{% url "lesson:board" game forloop.counter %}</loc></url>
{% endfor %}{% if game.maker %}<url><loc>{{ site_url }}{% url "make" game %}</loc></url>
{% endif %}{% if game.has_worksheets %}<url><loc>{{ site_url }}{% url "worksheet" game %}</loc></url>
{% endif %}{% for month in months %}<url><loc>{{ site_url }}{% url "archive" game month %}</loc></url>
{% endfor %}{% for date in dates %}<url><loc>{{ site_url }}{% url "daily:board" game date %}</loc></url>
{% endfor %}{% endfor %}
</urlset>
